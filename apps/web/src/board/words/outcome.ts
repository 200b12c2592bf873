import { resultOf, type Attack, type Contender, type Position } from '@nobunaga/engine'
import { t } from '../../base/words/i18n.ts'
import { factionName, mention, nameOf, type Voice } from './names.ts'

/** Why a finished game was won or lost: by the viewer, or without one by the best player. */
export function outcome(voice: Voice, end: Position, attacks: readonly Attack[]): string[] {
  const { scores, nobunaga, winners } = resultOf(end)
  const best = Math.max(...scores)
  const top = scores.indexOf(best)
  const seat = voice.viewer ?? top
  const name = nameOf(voice, seat)
  const score = scores[seat] ?? 0
  const margin = score - nobunaga

  if (winners.includes(seat))
    return [
      t('board.result.why.beat', { name, n: margin }),
      ...edge(voice, attacks, seat, 'nobunaga'),
    ]
  if (margin > 0)
    return [
      t('board.result.why.outscored', { name, top: mention(voice, top), n: best - score }),
      ...edge(voice, attacks, top, seat),
    ]

  const standing =
    margin === 0
      ? t('board.result.why.level', { name })
      : t('board.result.why.behind', { name, n: -margin })
  const { headStart } = end.rules
  if (margin + headStart > 0) return [standing, t('board.result.why.headStart', { n: headStart })]
  return [standing, ...edge(voice, attacks, 'nobunaga', seat)]
}

/** How often one scored where the other did not, and the richest of those attacks. */
function edge(
  voice: Voice,
  attacks: readonly Attack[],
  winner: Contender,
  loser: Contender,
): string[] {
  const gains = attacks.flatMap(({ faction, ranking }) => {
    const won = ranking.find(({ who }) => who === winner)
    const lost = ranking.find(({ who }) => who === loser)
    if (!won?.scored || lost?.scored) return []
    return { faction, points: won.points, cards: won.strength, fewer: lost?.strength ?? 0 }
  })
  const [richest] = gains.toSorted((a, b) => b.points - a.points)
  if (!richest) return []

  const { faction, points, cards, fewer } = richest
  return [
    t(`board.result.why.${gains.length > 1 ? 'often' : 'once'}`, {
      winner: mention(voice, winner),
      loser: mention(voice, loser),
      n: gains.length,
      points: t('board.points', { n: points }),
      faction: factionName(faction),
      cards: t(`board.result.why.${cards > fewer ? 'more' : 'tie'}`, { n: cards, fewer }),
    }),
  ]
}
