import { resultOf, savingAttack } from '@nobunaga/engine'
import type { Attack, Contender, Position, Rank, Seat } from '@nobunaga/engine'
import { t } from '../../base/words/i18n.ts'
import { factionName, mention, nameOf, type Voice } from './names.ts'

/** One sentence on what decided a finished game: for the viewer, or without one for the best player. */
export function outcome(voice: Voice, end: Position, attacks: readonly Attack[]): string {
  const { scores, nobunaga, winners } = resultOf(end)
  const best = Math.max(...scores)
  const top = scores.indexOf(best)
  const seat = voice.viewer ?? top
  const name = nameOf(voice, seat)
  const score = scores[seat] ?? 0
  const margin = score - nobunaga

  if (winners.includes(seat))
    return sentence(
      t('board.result.why.beat', { name, n: margin }),
      savedByTarget(voice, end, attacks, seat) ??
        savedByCards(voice, end, attacks, seat, margin) ??
        swing(voice, attacks, seat, 'nobunaga'),
    )
  if (margin > 0)
    return sentence(
      t('board.result.why.outscored', { name, top: mention(voice, top), n: best - score }),
      swing(voice, attacks, top, seat),
    )

  const { headStart } = end.rules
  return sentence(
    margin === 0
      ? t('board.result.why.level', { name })
      : t('board.result.why.behind', { name, n: -margin }),
    margin + headStart > 0
      ? t('board.result.why.headStart', { n: headStart })
      : swing(voice, attacks, 'nobunaga', seat),
  )
}

function sentence(standing: string, reason: string | undefined): string {
  return reason
    ? t('board.result.why.because', { standing, reason })
    : t('board.result.why.plain', { standing })
}

function savedByTarget(
  voice: Voice,
  end: Position,
  attacks: readonly Attack[],
  seat: Seat,
): string | undefined {
  const saving = savingAttack(end, attacks, seat)
  if (!saving) return undefined
  return t('board.result.why.chose', {
    friend: mention(voice, saving.attack.seat),
    faction: factionName(saving.attack.faction),
    fatal: factionName(saving.fatal),
  })
}

/**
 * A friend who took the place that Nobunaga just missed, when its points would have been enough for
 * him. Only the last battle counts, as a card that he scores in the first changes the second.
 */
function savedByCards(
  voice: Voice,
  end: Position,
  attacks: readonly Attack[],
  seat: Seat,
  margin: number,
): string | undefined {
  for (const { campaign, faction, places, ranking } of attacks.toReversed()) {
    if (campaign !== 2 || ranking[places]?.who !== 'nobunaga') continue
    const friend = ranking.findLast(({ who, scored }) => scored && who !== seat)
    const n = end.rules.cards[faction][end.nobunaga.scored.includes(faction) ? 'second' : 'first']
    if (friend && n >= margin)
      return t('board.result.why.saved', {
        friend: mention(voice, friend.who),
        faction: factionName(faction),
        points: t('board.points', { n }),
      })
  }
  return undefined
}

/** The attack in which one gained most on the other. */
function swing(
  voice: Voice,
  attacks: readonly Attack[],
  winner: Contender,
  loser: Contender,
): string | undefined {
  const [widest] = attacks
    .flatMap(({ campaign, faction, ranking }) => {
      const rankOf = (one: Contender): Rank | undefined => ranking.find(({ who }) => who === one)
      const won = rankOf(winner)
      const lost = rankOf(loser)
      const gain = (won?.points ?? 0) - (lost?.points ?? 0)
      return won && gain > 0 ? { campaign, faction, won, lost, gain } : []
    })
    .toSorted((a, b) => b.gain - a.gain)
  if (!widest) return undefined

  const { campaign, faction, won, lost } = widest
  const told = {
    battle: t(`board.result.why.battle${campaign}`),
    winner: mention(voice, winner),
    loser: mention(voice, loser),
    points: t('board.points', { n: won.points }),
    faction: factionName(faction),
  }
  if (lost?.scored) return t('board.result.why.richer', { ...told, less: lost.points })
  const fewer = lost?.strength ?? 0
  const how = won.strength > fewer ? 'more' : 'tie'
  return t('board.result.why.alone', {
    ...told,
    cards: t(`board.result.why.${how}`, { n: won.strength, fewer }),
  })
}
