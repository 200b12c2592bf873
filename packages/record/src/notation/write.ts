import { FACTIONS, isStandard, OPTION_NAMES, optionValues, replay } from '@nobunaga/engine'
import { resultOf, setupOf, sorted, turnedUp } from '@nobunaga/engine'
import type { Cards, Faction, Game, GameRecord, Move, Rules, Transition } from '@nobunaga/engine'
import { gameWords, isName, isOfGame } from './vocabulary.ts'

const NAMES: Record<Faction, string> = {
  takeda: 'Takeda',
  uesugi: 'Uesugi',
  mori: 'Mōri',
  'azai-asakura': 'Azai',
  honganji: 'Honganji',
  ashikaga: 'Ashikaga',
}

/** Discord's limit, which is the least among the usual chats. */
const MESSAGE_LENGTH = 2000

interface Round {
  /** The label, and the cards that were turned up. */
  readonly head: string
  readonly picks: { readonly name: string; readonly pick: string }[]
  planned?: Faction
}

/** The game as people write it. Each pick has its player's name, where that is clear and fits a message. */
export function writeNotation(record: GameRecord): string {
  const setup = setupOf(record)
  const names = record.players.map(({ name }) => name)
  const { steps } = replay(record)
  const { game: end } = steps.at(-1) as Transition
  const rounds = roundsOf(record, steps)
  const undrawn = setup.deck.slice(turnedUp(setup, end).length)

  const text = (named: boolean): string =>
    [
      `Players: ${names.map(quoted).join(', ')}`,
      `Leader: ${quoted(names[setup.firstLeader] ?? '')}`,
      ...ruleLines(setup.rules),
      rounds.map((round) => lineOf(round, named)).join('\n') + (end.turn === null ? '' : ' …'),
      ...(undrawn.length > 0 ? [`Deck: ${cardList(undrawn)}`] : []),
      ...(end.turn === null ? [scoreLine(names, end)] : []),
      '',
    ].join('\n')
  const named = text(true)
  const clear =
    names.every(isOwnWord) &&
    rounds.every(({ picks }) => picks.every((pick) => isClear(pick, names)))
  return clear && named.length <= MESSAGE_LENGTH ? named : text(false)
}

function roundsOf({ players, moves }: GameRecord, steps: readonly Transition[]): Round[] {
  let { game } = steps[0] as Transition
  const columns = game.columns.map((cards) => cardList(cards ?? [], '+'))
  const rounds: Round[] = [{ head: `Opening: ${columns.join(', ')} >`, picks: [] }]
  for (const [n, move] of moves.entries()) {
    const round = rounds.at(-1) as Round
    const step = steps[n + 1] as Transition
    round.picks.push({ name: players[move.seat]?.name ?? '', pick: pickOf(game, move) })
    for (const one of step.happened) {
      if (one.type === 'card-planned') round.planned = one.faction
      if (one.type === 'battle-began') rounds.push({ head: `Battle ${one.campaign}:`, picks: [] })
      if (one.type === 'round-began')
        rounds.push({ head: `Round ${one.round}: ${cardList(one.market)} >`, picks: [] })
    }
    game = step.game
  }
  return rounds
}

/** A column goes by its cards, unless an earlier one has the same. */
function pickOf({ columns }: Game, move: Move): string {
  if (move.type === 'take-leader') return 'leader'
  if (move.type !== 'take-pair') return NAMES[move.faction]
  const pairs = columns.map((cards) => sorted(cards ?? []).join())
  const isFirst = pairs.indexOf(pairs[move.column] ?? '') === move.column
  return isFirst ? cardList(columns[move.column] ?? [], '+') : `column ${move.column + 1}`
}

function lineOf({ head, picks, planned }: Round, named: boolean): string {
  const parts = picks.map(({ name, pick }) => (named ? `${name} ${pick}` : pick))
  if (named && planned) parts.push(`Nobunaga ${NAMES[planned]}`)
  return `${head} ${parts.join(', ')}`.trimEnd()
}

/** Whether the reader takes the name for a name alone, and the pick for the rest. */
function isClear({ name, pick }: Round['picks'][number], names: readonly string[]): boolean {
  const [first, ...rest] = gameWords(`${name} ${pick}`, names)
  const isAlone = !!first && isName(first) && !isOfGame(first)
  return isAlone && rest.length === gameWords(pick).length && rest.every(isOfGame)
}

function isOwnWord(name: string): boolean {
  return isPlain(name) && gameWords(name).some((word) => !isOfGame(word))
}

function isPlain(name: string): boolean {
  return !/[,，、､;；|｜/／#＃※"“”「>＞:：=＝*(（]|(?:^|\s)(?:and|&|\+|vs\.?)(?:\s|$)/i.test(name)
}

/** A closing stop or bracket could be taken for the line's own, or for the leader's mark. */
function quoted(name: string): string {
  const isBare = isPlain(name) && !/[.．。｡\]］】〕]$/.test(name.trim())
  return isBare ? name : `"${name.replace(/["\\]/g, '\\$&')}"`
}

function cardList(cards: Cards, between = ' '): string {
  return cards.map((faction) => NAMES[faction]).join(between)
}

/** Only what differs from the standard game. */
function ruleLines({ cards, ...options }: Rules): string[] {
  const changed = OPTION_NAMES.filter((name) => options[name] !== optionValues(name)[0])
  const values = FACTIONS.map((faction) => {
    const { count, first, second } = cards[faction]
    return `${NAMES[faction]} ${count} × ${first}+${second}`
  })
  const listed = changed.map((name) => `${name} ${options[name]}`)
  return [
    ...(listed.length > 0 ? [`Rules: ${listed.join(', ')}`] : []),
    ...(isStandard(cards) ? [] : [`Cards: ${values.join(', ')}`]),
  ]
}

function scoreLine(names: readonly string[], end: Game): string {
  const { scores, nobunaga } = resultOf(end)
  const points = names.map((name, seat) => `${name} ${scores[seat]}`)
  return `# Points: ${points.join(', ')}, Nobunaga ${nobunaga}`
}
