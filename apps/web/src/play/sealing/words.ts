import { sameMove, type Move } from '@nobunaga/engine'
import {
  cardNames,
  factionName,
  mention,
  nameOf,
  paragraph,
  type Voice,
} from '../../board/words/names.ts'
import { previews } from '../../board/words/previews.ts'
import { t } from '../../base/words/i18n.ts'
import type { Sealing } from './sealing.ts'

/** What the board asks of a player who is choosing ahead. */
export function question(voice: Voice, { case: shown, list, covered, position }: Sealing): string {
  if (shown) {
    const attacks = shown.attacks.map(({ seat, faction }) =>
      t('sealing.case.attack', { name: mention(voice, seat), faction: factionName(faction) }),
    )
    return t('sealing.case.if', { attacks: attacks.join(t('sealing.case.then')) })
  }
  if (covered) return t('sealing.ask.covered')
  if (list.length === 0)
    return t(position.phase === 'opening' ? 'sealing.ask.pair' : 'sealing.ask.card')
  if (list.at(-1)?.type === 'take-leader') return t('sealing.ask.afterLeader')
  return t(list.length === 1 ? 'sealing.ask.second' : 'sealing.ask.next')
}

/** What the bar under the cards says. `counted`: the player may be told what the hands hold. */
export function explanation(voice: Voice, sealing: Sealing, counted: boolean): string {
  const { state, blind, cases } = sealing
  if (state === 'sealed') return paragraph(sealed(sealing))
  if (state === 'choosing') return paragraph(choosing(voice, sealing, counted))
  if (blind) return t('sealing.battle.blind')
  return cases.length > 0 ? t('sealing.battle.offer') : t('sealing.battle.none')
}

function choosing(voice: Voice, sealing: Sealing, counted: boolean): string[] {
  const { position, seat, list, covered, stored, case: shown } = sealing
  const news = went(voice, sealing)
  if (position.turn === seat) return [...news, t('sealing.due')]
  if (shown) {
    const answer = list.find(({ after }) => after?.join() === shown.key)
    if (!answer) return [...news, t('sealing.case.how')]
    const reasons = previews(voice, shown.position, answer, true)
    return [
      ...news,
      t('sealing.case.answer', { faction: nameIn(sealing, answer) }),
      ...reasons.slice(-1),
    ]
  }
  const last = list.at(-1)
  if (!last) return news.length > 0 ? news : [t('sealing.how')]
  const effect =
    last.type === 'take-leader'
      ? t('sealing.leader')
      : last.type === 'take-pair'
        ? summary(sealing)
        : (previews(voice, position, last, counted, sealing.chooser)[0] ?? '')
  const otherwise = t(stored?.standIn ? 'sealing.otherwise.standIn' : 'sealing.otherwise.asked')
  return [...(news.length > 0 ? news : [effect]), ...(covered ? [] : [otherwise])]
}

function sealed(sealing: Sealing): string[] {
  const { position, stored, list, gone, covered, cases, blind } = sealing
  if (position.phase === 'battle') {
    if (blind && stored?.moves.length) return [t('sealing.battle.sealedBlind')]
    if (list.length === 0) return [t('sealing.asked')]
    return [
      t('sealing.battle.sealed', { n: list.length, of: cases.length }),
      ...(list.length < cases.length ? [t('sealing.battle.otherwise')] : []),
    ]
  }
  const listed = list.length > 0 ? [t('sealing.sealed'), summary(sealing)] : []
  if (stored?.standIn)
    return [...listed, t(`sealing.standIn.${list.length > 0 ? 'rest' : 'all'}.${stored.standIn}`)]
  if (list.length === 0)
    return [...(gone.length > 0 ? [t('sealing.allGone')] : []), t('sealing.asked')]
  return covered ? listed : [...listed, t('sealing.otherwise.asked')]
}

function summary(sealing: Sealing): string {
  const names = sealing.list.map((move) => nameIn(sealing, move))
  return t('sealing.list', { list: names.join(t('sealing.then')) })
}

/** What has left a half-made list since its last tap. */
function went(voice: Voice, sealing: Sealing): string[] {
  const { gone, round, position } = sealing
  if (position.phase === 'battle')
    return gone.length > 0 ? [t('sealing.battle.went', { n: gone.length })] : []
  return gone.flatMap((lost) => {
    const taken = round.findLast(({ move }) => move && sameMove(move, lost))?.move
    if (!taken) return []
    return t('sealing.went', { name: nameOf(voice, taken.seat), card: nameIn(sealing, lost) })
  })
}

function nameIn({ round }: Sealing, move: Move): string {
  if (move.type === 'take-leader') return t('sealing.leaderCard')
  if (move.type !== 'take-pair') return factionName(move.faction)
  return cardNames(round[0]?.position.columns[move.column] ?? [])
}
