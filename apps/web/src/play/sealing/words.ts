import { firstSealed, placesOf, sameMove, whenPlayed, type Move } from '@nobunaga/engine'
import {
  cardNames,
  factionName,
  mention,
  nameOf,
  paragraph,
  type Voice,
} from '../../board/words/names.ts'
import { leadDiffers } from '../../board/sitting.ts'
import { previews } from '../../board/words/previews.ts'
import { t } from '../../base/words/i18n.ts'
import { exceptionsOf, withoutExceptions } from './list.ts'
import type { Case } from './offer.ts'
import type { Sealing } from './sealing.ts'

const FIRST = { opening: 'pair', preparation: 'card', battle: 'target', finished: 'card' } as const

/** What the board asks of a player who is making a list. */
export function question(voice: Voice, { case: shown, list, covered, position }: Sealing): string {
  if (shown) {
    const attacks = shown.attacks.map(({ seat, faction }) =>
      t('sealing.case.attack', { name: mention(voice, seat), faction: factionName(faction) }),
    )
    return t('sealing.case.if', { attacks: attacks.join(t('sealing.case.then')) })
  }
  if (covered) return t('sealing.ask.covered')
  const { length } = placesOf(position, withoutExceptions(list))
  if (length === 0) return t(`sealing.ask.${FIRST[position.phase]}`)
  if (list.at(-1)?.type === 'take-leader') return t('sealing.ask.afterLeader')
  return t(length === 1 ? 'sealing.ask.second' : 'sealing.ask.next')
}

/** What the bar under the cards says. `counted`: the player may be told what the hands hold. */
export function explanation(voice: Voice, sealing: Sealing, counted: boolean): string {
  const { state } = sealing
  if (state === 'sealed') return paragraph(sealed(sealing))
  if (state === 'unsent') return paragraph(unsent(sealing))
  if (state === 'choosing') return paragraph(choosing(voice, sealing, counted))
  return t('sealing.battle.none')
}

function choosing(voice: Voice, sealing: Sealing, counted: boolean): string[] {
  const { position, seat, list, covered, stored, case: shown } = sealing
  const news = [...went(voice, sealing), ...replacement(sealing)]
  if (position.turn === seat) return [...news, t('sealing.due')]
  if (shown) return [...news, inCase(sealing, shown)]
  const last = list.at(-1)
  if (!last) return news.length > 0 ? news : [how(sealing)]
  const effect =
    last.type === 'take-leader'
      ? t('sealing.leader')
      : last.type === 'take-pair' || last.type === 'attack'
        ? summary(sealing)
        : (previews(voice, whenPlayed(position, list, last), last, counted, seat)[0] ?? '')
  const otherwise = t(stored?.standIn ? 'sealing.otherwise.standIn' : 'sealing.otherwise.asked')
  return [...(news.length > 0 ? news : [effect]), ...(covered ? [] : [otherwise])]
}

function how({ position, seat, blind }: Sealing): string {
  if (position.phase !== 'battle') return t('sealing.how')
  const worth = blind ? 'blind' : leadDiffers(position, seat) ? 'differs' : 'same'
  return paragraph([t('sealing.battle.how'), t(`board.lead.${worth}`)])
}

function inCase(sealing: Sealing, { key, position }: Case): string {
  const move = firstSealed(position, sealing.list)
  if (!move) return t('sealing.case.unlisted')
  const excepted = sealing.list.some(({ after }) => after?.join() === key)
  return t(`sealing.case.${excepted ? 'excepted' : 'listed'}`, { faction: nameIn(sealing, move) })
}

function replacement(sealing: Sealing): string[] {
  const { replaced, list } = sealing
  const last = list.at(-1)
  if (!replaced || !last) return []
  return [t('sealing.replaced', { card: nameIn(sealing, last), old: nameIn(sealing, replaced) })]
}

function sealed(sealing: Sealing): string[] {
  const { stored, list, gone, covered } = sealing
  const listed = list.length > 0 ? [t('sealing.sealed'), summary(sealing)] : []
  if (stored?.standIn)
    return [...listed, t(`sealing.standIn.${list.length > 0 ? 'rest' : 'all'}.${stored.standIn}`)]
  if (list.length === 0)
    return [...(gone.length > 0 ? [t('sealing.allGone')] : []), t('sealing.asked')]
  return covered ? listed : [...listed, t('sealing.otherwise.asked')]
}

function unsent(sealing: Sealing): string[] {
  const { list, stored } = sealing
  const standIn = sealing.unsent?.choice.seal?.standIn
  return [
    ...(list.length > 0 ? [summary(sealing)] : []),
    ...(standIn ? [t(`unsent.standIn.${standIn}`)] : list.length > 0 ? [] : [t('unsent.askMe')]),
    ...(stored?.moves.length || stored?.standIn ? [t('unsent.earlier')] : []),
  ]
}

function summary(sealing: Sealing): string {
  const places = placesOf(sealing.position, withoutExceptions(sealing.list))
  const names = places.map(([move]) => nameIn(sealing, move))
  const n = exceptionsOf(sealing.list).length
  return paragraph([
    ...(names.length > 0 ? [t('sealing.list', { list: names.join(t('sealing.then')) })] : []),
    ...(n > 0 ? [t('sealing.battle.exceptions', { n })] : []),
  ])
}

/** What has left a half-made list since its last tap. */
function went(voice: Voice, sealing: Sealing): string[] {
  const { gone, round } = sealing
  const n = exceptionsOf(gone).length
  const taken = withoutExceptions(gone).flatMap((lost) => {
    const made = round.findLast(({ move }) => move && sameMove(move, lost))?.move
    if (!made) return []
    return t(lost.type === 'attack' ? 'sealing.battle.attacked' : 'sealing.went', {
      name: nameOf(voice, made.seat),
      card: nameIn(sealing, lost),
    })
  })
  return n > 0 ? [...taken, t('sealing.battle.went', { n })] : taken
}

function nameIn({ round }: Sealing, move: Move): string {
  if (move.type === 'take-leader') return t('sealing.leaderCard')
  if (move.type !== 'take-pair') return factionName(move.faction)
  return cardNames(round[0]?.position.columns[move.column] ?? [])
}
