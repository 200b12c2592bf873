import { forecast, resultOf, type GameRecord, type Position } from '@nobunaga/engine'
import type { Contender } from '@nobunaga/engine'
import type { Speaker } from '@nobunaga/words'
import { wordsIn } from '@nobunaga/words/all'
import { ADVICE_FOR, choiceStory, lessonFor, mainSwing } from '@nobunaga/words/review'
import { toldSteps, whatHappened } from '@nobunaga/words/review'
import { judgeGame, JUDGE_VERSION, Random, summarise } from '../src/index.ts'
import type { Cache } from './cache.ts'

const words = wordsIn('en')

/** One of a game's marks, drawn by lot, as its player is shown it. Empty if it has none. */
export function markAsShown(record: GameRecord, work: number, cache: Cache): string[] {
  const judged = cache(`game-${JUDGE_VERSION}`, [record, work], () => judgeGame(record, work))
  const review = summarise(record, judged)
  const marks = review.choices.filter(({ mark }) => mark)
  if (marks.length === 0) return []
  const { move, seat, mark } = marks[new Random(record.moves.length).below(marks.length)]!

  const steps = toldSteps(record)
  const told = { words, voice: { seats: record.players, viewer: seat }, steps }
  const { position } = steps[move - 1]!
  const swing = mainSwing(told.voice, review, move)!
  const lesson = lessonFor(told, swing, position)
  const advice = lesson && ADVICE_FOR[lesson]
  return [
    `Move ${move}, a ${mark}. ${record.players.length} players, ${position.rules.victory}.`,
    ...tableLines(told, position).map((line) => `  ${line}`),
    `${whatHappened(told, swing)} ${choiceStory(told, review, move).join('\n')}`,
    ...(advice ? [words.t('advice.link', { title: words.t(`advice.${advice}.title`) })] : []),
  ]
}

function tableLines({ voice }: Speaker, position: Position): string[] {
  const { phase, campaign, round, rounds, players, nobunaga, leader, waiting } = position
  const { cardNames, nameOf } = words
  const now = resultOf(position)
  const then = forecast(position)
  const name = (who: Contender): string => nameOf(voice, who)
  const offer = [
    ...position.columns.flatMap((column) => (column ? cardNames(column) : [])),
    ...position.market.map(words.factionName),
    ...(position.leaderCardInMarket ? ['the leader card'] : []),
  ]
  return [
    `${phase} ${campaign}${rounds ? `, round ${round} of ${rounds}` : ''}. Leader: ${name(leader)}`,
    `Nobunaga, ${now.nobunaga} → ${then.nobunaga}: ${cardNames(nobunaga.plan)}`,
    ...players.map(
      ({ hand }, seat) =>
        `${name(seat)}, ${now.scores[seat]} → ${then.scores[seat]}: ${cardNames(hand)}`,
    ),
    ...(offer.length > 0 ? [`On offer: ${offer.join('; ')}`] : []),
    ...(waiting.length > 0 ? [`Still to pick: ${waiting.map(name).join(', ')}`] : []),
  ]
}
