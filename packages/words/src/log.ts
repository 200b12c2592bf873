import { resultOf, type Attack, type Happening, type Position } from '@nobunaga/engine'
import { listOf, t } from '../../locales/i18n.ts'
import type { Step } from '../steps.ts'
import { cardNames, factionName, mention, nameOf, type Voice } from './names.ts'

export { factionName, moveLabel, nameOf, phaseLabel, type Voice } from './names.ts'

/** What a move did, in plain sentences. */
export function stepSentences(voice: Voice, step: Step): string[] {
  return step.happened.flatMap((happening) => sentences(voice, step.position, happening))
}

function sentences(voice: Voice, position: Position, happening: Happening): string[] {
  const name = 'seat' in happening ? nameOf(voice, happening.seat) : ''
  switch (happening.type) {
    case 'pair-taken':
      return [t('board.log.took', { name, cards: cardNames(happening.cards) })]
    case 'card-taken':
      return [t('board.log.took', { name, cards: factionName(happening.faction) })]
    case 'column-discarded':
      return [t('board.log.discarded', { cards: cardNames(happening.cards) })]
    case 'leader-card-taken':
      return [t('board.log.tookLeader', { name })]
    case 'leader-card-returned':
      return [t('board.log.leaderBack', { name: mention(voice, happening.seat) })]
    case 'card-planned':
      return [t('board.log.planned', { faction: factionName(happening.faction) })]
    case 'attack':
      return [
        t('board.log.attacked', { name, faction: factionName(happening.faction) }),
        t('board.log.scored', { scorers: scorerList(voice, happening) }),
        t('board.log.leaderTo', { name: mention(voice, happening.nextLeader) }),
      ]
    case 'reserve-returned':
      return happening.cards.length > 0 ? [t('board.log.returned', { n: happening.cards.length })] : []
    case 'game-ended':
      return [verdict(voice, position)]
    case 'leader-card-offered':
    case 'round-began':
    case 'battle-began':
      return []
  }
}

export function scorerList(voice: Voice, attack: Attack): string {
  return listOf(
    attack.ranking
      .filter((rank) => rank.scored)
      .map(({ who, points }) => t('board.log.points', { name: mention(voice, who), points })),
  )
}

/** Who won a finished game. */
export function verdict(voice: Voice, position: Position): string {
  const { winners } = resultOf(position)
  if (winners.length === 0) return t('board.result.nobunaga')
  if (winners.length === position.players.length) return t('board.result.everyone')
  return t('board.result.winners', { names: listOf(winners.map((seat) => mention(voice, seat))) })
}
