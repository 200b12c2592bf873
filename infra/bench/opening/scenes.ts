import { setTimeout as sleep } from 'node:timers/promises'
import type { View } from '@nobunaga/protocol'
import { ok, type Client } from '../../../apps/server/test/support/client.ts'
import { formGroup } from '../../../apps/server/test/support/season.ts'
import { startGame } from '../../../apps/server/test/support/table.ts'

export interface Scene {
  /** Makes ready what the page shows, and gives its address. */
  readonly address: () => string | Promise<string>
  /** The page counts as open once it shows all of these. */
  readonly shows: readonly string[]
}

export interface Scenes {
  /** The sign-in of the player who opens them. */
  readonly token: string
  readonly scenes: Readonly<Record<string, Scene>>
}

const TABLE = { pace: 'rounds', moveSeconds: 86_400 }

/** A player in a group of four, with one game finished and three under way. */
export async function setScenes(url: string): Promise<Scenes> {
  const group = await formGroup(url, 4)
  const friends = group.members
  const me = friends[0] as Client
  const table = { ...TABLE, group: group.id }

  const finished = await startGame(url, friends, table)
  await finished.finish()
  while (!(await ok(me.get(`${finished.path}/review`))).complete) await sleep(200)
  for (let n = 0; n < 3; n++) await startGame(url, friends, table)

  return {
    token: me.token as string,
    scenes: {
      'First page': { address: () => '/', shows: ['[data-turns]', '[data-my-games] li'] },
      Group: { address: () => group.path, shows: ['[data-games="under-way"] li'] },
      Review: {
        address: () => `${finished.path}/review`,
        shows: ['[data-board]', '[data-verdict][data-complete=true]'],
      },
      // Last, as its games lengthen the first page.
      Notice: {
        address: () => gameThatAsks(me, friends),
        shows: ['[data-wish]', '[data-recap]'],
      },
    },
  }
}

/** A new game in which a round has just begun, after a rival's move, and the player may seal a list. */
async function gameThatAsks(me: Client, friends: Client[]): Promise<string> {
  const game = await startGame(me.url, friends, TABLE)
  const mine = (): Promise<View> => ok(me.get(game.path))
  for (let before = await mine(); before.status === 'playing';) {
    await game.move()
    const view = await mine()
    // After a battle, the page would first play the attacks that the player has missed.
    const isEarly = view.board?.campaign === 1 && view.board.phase === 'preparation'
    const isRound = isEarly && view.moveCount >= 15
    const begins = isRound && view.board?.round !== before.board?.round
    const waits = before.turn !== view.you && view.turn !== view.you
    if (begins && waits && view.candidates.length > 0) return game.path
    before = view
  }
  return gameThatAsks(me, friends)
}
