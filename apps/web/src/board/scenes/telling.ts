import { clockwiseFrom, type Attack, type Contender, type Rank } from '@nobunaga/engine'
import { t } from '../../base/words/i18n.ts'
import { BEAT_MS, type Beat, type Scene } from '../scene.ts'
import { factionName, nameOf, paragraph, type Voice } from '../words/names.ts'
import { tieLoser, tieReasons } from '../words/reasons.ts'
import { scorerList } from '../words/sentences.ts'

/** What a beat has told of one contender. What is still to come is absent. */
export interface Troop {
  readonly who: Contender
  /** Where it stands, from the left. */
  readonly column: number
  readonly cards: number | undefined
  readonly place: number | undefined
  readonly out: boolean
  readonly tied: boolean
  readonly points: number | undefined
  readonly leads: boolean
}

function hasReached({ kind }: Beat, wanted: Beat['kind']): boolean {
  const kinds = Object.keys(BEAT_MS)
  return kinds.indexOf(kind) >= kinds.indexOf(wanted)
}

/** His cards are the ones to beat, so they are turned up first. */
export function troopsAt({ step, beat }: Scene, attack: Attack): Troop[] {
  const order: Contender[] = ['nobunaga', ...clockwiseFrom(step.position, attack.seat)]
  const rankOf = (who: Contender): Rank | undefined => attack.ranking.find((one) => one.who === who)
  const ranked = [...attack.ranking.map(({ who }) => who), ...order.filter((who) => !rankOf(who))]
  const loser = tieLoser(attack)
  const placed = hasReached(beat, 'places')

  return order.map((who, n) => {
    const rank = rankOf(who)
    const inTie = !!loser && (who === loser.who || who === loser.lostTie?.to)
    // The two of a tie keep their order, and have no place, until it has been broken.
    const open = inTie && !hasReached(beat, 'tie')
    const rivals = order.filter((one) => one === loser?.who || one === loser?.lostTie?.to)
    const standing = open ? attack.places - 1 + rivals.indexOf(who) : ranked.indexOf(who)
    const settled = placed && !open
    return {
      who,
      column: placed ? standing : n,
      cards: placed || n < beat.n ? (rank?.strength ?? 0) : undefined,
      place: settled && rank?.scored ? standing + 1 : undefined,
      out: settled && !rank?.scored,
      tied: inTie && (beat.kind === 'places' || beat.kind === 'tie'),
      points: hasReached(beat, 'points') && rank?.scored ? rank.points : undefined,
      leads: who === (beat.kind === 'lead' ? attack.nextLeader : attack.seat),
    }
  })
}

export function captionAt(voice: Voice, { kind }: Beat, attack: Attack): string {
  switch (kind) {
    case 'target':
    case 'hand':
      return t('board.log.attacked', {
        name: nameOf(voice, attack.seat),
        faction: factionName(attack.faction),
      })
    case 'places':
      return t('board.topScore', { n: attack.places })
    case 'tie':
      return paragraph(tieReasons(voice, attack))
    case 'points':
      return t('board.log.scored', { scorers: scorerList(voice, attack) })
    default:
      return t('board.nextLeader', { name: nameOf(voice, attack.nextLeader) })
  }
}
