import { Refusal } from '@nobunaga/protocol'
import { handlers } from '../../base/http/api.ts'
import { publicView } from '../../table/view.ts'
import type { GameContext } from '../games/requests.ts'
import { resultPictures } from './pictures.ts'

export const pictureRoutes = handlers(({ games }: GameContext) => {
  const pictureOf = resultPictures()
  return {
    'GET /games/:id/picture': async ({ params }, reply) => {
      const { result, players } = publicView(await games.store.load(params.id))
      if (!result) throw new Refusal('not-found', 'Only a finished game has a picture.')
      const picture = await pictureOf(
        result,
        players.map(({ name }) => name),
      )
      // Not for shared caches, as some games are closed to outsiders.
      await reply.header('cache-control', 'private, max-age=86400').type('image/png').send(picture)
    },
  }
})
