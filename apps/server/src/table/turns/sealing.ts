import { deal, hasTurnLeft, play as playMove, sameRound, sealedKey } from '@nobunaga/engine'
import { wholeBattle } from '@nobunaga/engine'
import type { Game, SealedMove, Seat } from '@nobunaga/engine'
import { Refusal, type NewChoices, type PlayedLists } from '@nobunaga/protocol'
import { endKeysTo, requirePlayedSeat } from '../seats/keys.ts'
import { requireHelpAllowed } from '../model/deal.ts'
import { candidatesAt, type Seal } from '../model/round.ts'
import type { Command } from '../model/state.ts'
import { requireRunning, returning, type Play, type Table } from '../model/table.ts'

export const sealChoices =
  (user: string, choices: NewChoices): Command =>
  ({ table }) => {
    const { version, moves: given, standIn, unlessChosen } = choices
    if (unlessChosen && wasPlayed(table, user, choices)) return {}
    const seat = requirePlayedSeat(table, user)
    const play = requireRunning(table)
    const { game } = play
    const seen = positionAt(table, play, version)
    if (!seen || !sameRound(seen, game))
      throw new Refusal('old-version', `Version ${version} is not of the round in progress.`)
    const { seal, chosenIn = 0 } = play.round.parts[seat] ?? {}
    const repeated = isSame(seal, user, choices)
    if (unlessChosen && chosenIn > version) {
      if (repeated) return {}
      throw new Refusal('chosen-since', `This seat has made a choice since version ${version}.`)
    }
    if (standIn) requireHelpAllowed(table)
    if (standIn && game.phase === 'battle')
      throw new Refusal('illegal-move', 'The stand-in picks cards, and leaves attacks to you.')
    if (standIn !== 'battle' && !hasTurnLeft(game, seat))
      throw new Refusal('no-turn-left', 'You can have no turn left in this round.')

    const moves = checked(given, seat, [seen, game])
    const back = [...endKeysTo(table, user), ...returning(table, user, seat)]
    return { events: repeated ? back : [...back, { type: 'sealed', seat, moves, standIn }] }
  }

export const withdrawChoices =
  (user: string): Command =>
  ({ table }) => {
    const seat = requirePlayedSeat(table, user)
    const sealed = table.status === 'playing' && table.play?.round.parts[seat]?.seal?.user === user
    return sealed ? { events: [{ type: 'unsealed', seat }] } : {}
  }

/** The lists from which a player's moves were played. */
export function listsOf({ play }: Table, user: string): PlayedLists['lists'] {
  return (play?.moves ?? []).flatMap(({ seal }, n) =>
    seal?.user === user ? { move: n + 1, sealedAfter: seal.moveCount, moves: seal.moves } : [],
  )
}

function isSame(seal: Seal | undefined, user: string, { moves, standIn }: NewChoices): boolean {
  return seal?.user === user && seal.standIn === standIn && keys(seal.moves) === keys(moves)
}

/** Whether this list has moved in the round of its version, and since: only its reply was lost. */
function wasPlayed(table: Table, user: string, choices: NewChoices): boolean {
  const { play } = table
  const played = play?.moves.find(
    ({ version, seal }) => version > choices.version && isSame(seal, user, choices),
  )
  if (!play || !played) return false
  const seen = positionAt(table, play, choices.version)
  const then = positionAt(table, play, played.version - 1)
  return !!seen && !!then && sameRound(seen, then)
}

/** A card that was taken while the player was choosing does not spoil their list. */
function checked(moves: readonly SealedMove[], seat: Seat, positions: Game[]): SealedMove[] {
  const offered = positions.flatMap((position) => [
    ...candidatesAt(position, seat),
    ...wholeBattle(position),
  ])
  const allowed = new Map(offered.map((move) => [sealedKey(move), move]))
  return [...new Set(moves.map(sealedKey))].map((key) => {
    const move = allowed.get(key)
    if (!move)
      throw new Refusal(
        'illegal-move',
        `${key} is neither among your candidates nor a target of this battle.`,
      )
    return move
  })
}

function positionAt(table: Table, play: Play, version: number): Game | null {
  if (version < play.startVersion || version > table.version) return null
  const moves = play.moves.filter((played) => played.version <= version)
  if (moves.length === play.moves.length) return play.game
  return moves.reduce((game, { move }) => playMove(game, move).game, deal(play.setup))
}

function keys(moves: readonly SealedMove[]): string {
  return [...new Set(moves.map(sealedKey))].join(';')
}
