import { chooseMove } from '@nobunaga/bots'
import { resolveRules } from '@nobunaga/engine'
import { CODES, Refusal } from '@nobunaga/protocol'
import { seeded } from '../../../../packages/engine/test/tables.ts'
import type { StoredGame } from '../../src/play/games/change.ts'
import { changeOf } from '../../src/play/games/execute.ts'
import { opening } from '../../src/play/games/open.ts'
import { STAND_IN } from '../../src/table/clocks/awaited.ts'
import type { Command } from '../../src/table/model/state.ts'
import { moveCount, requireRunning } from '../../src/table/model/table.ts'
import { recordOf } from '../../src/table/record.ts'
import { join } from '../../src/table/seats/seating.ts'
import { makeBotMove, makeMove } from '../../src/table/turns/moves.ts'
import { viewOf } from '../../src/table/view.ts'

export const HOUR = 3_600_000
export const DAY = 24 * HOUR

/** Each account's id is its name. */
const PEOPLE = ['Ann', 'Ben', 'Cho', 'Dan', 'Eve', 'Fay']
const NAMES = Object.fromEntries(PEOPLE.map((name) => [name, name]))

/** Given a table, `when` a command is carried out, then its views show it. No server is needed. */
export class TestTable {
  now = Date.parse('2030-01-01T00:00:00Z')
  state: StoredGame
  private readonly chance

  constructor({ seed = 1, rules = {}, ...options }: any) {
    this.chance = seeded(seed)
    const events = opening({ by: 'Ann', rules: resolveRules(rules), ...options })
    this.state = { ...changeOf('game', null, { events }, this.moment()).after, names: NAMES }
  }

  get table() {
    return this.state.table
  }

  get invite() {
    return this.table.opened.invite
  }

  /** The accounts, by seat. */
  get players() {
    return this.table.chairs.map(({ user }) => user!)
  }

  /** The seat to move. */
  get turn(): number {
    return this.view().turn
  }

  /** The accounts, from the one to move on. */
  get inTurn() {
    const { players, turn } = this
    return [...players.slice(turn), ...players.slice(0, turn)]
  }

  /** Returns the events that are stored, with all that follows from them unasked. */
  when(command: Command) {
    const moment = this.moment()
    const { after, events } = changeOf('game', this.state, command(this.state, moment), moment)
    this.state = after
    return events
  }

  /** The status and the code of a command that must be refused. */
  refusal(command: Command) {
    try {
      return `stored ${JSON.stringify(this.when(command))}`
    } catch (error) {
      if (error instanceof Refusal) return `${CODES[error.code]} ${error.code}`
      throw error
    }
  }

  /** As it is sent. Without a viewer, a spectator's. */
  view(viewer: string | null = null) {
    return JSON.parse(JSON.stringify(viewOf(this.state, viewer)))
  }

  /** What everyone sees of an account's seat. */
  seatOf(user: string) {
    return this.view().players[this.players.indexOf(user)]
  }

  record(): any {
    return recordOf(this.state)
  }

  /** The moves that were not forced. */
  chosen() {
    return this.record().moves.filter(({ cause }) => cause !== 'forced')
  }

  /** Lets time pass. No job runs. */
  wait(ms: number) {
    this.now += ms
  }

  move(choose = (view: any) => view.legalMoves[0]) {
    const mover = this.players[this.turn]!
    const view = this.view(mover)
    return this.when(makeMove(mover, view.version, choose(view)))
  }

  playUntil(done: (view: any) => unknown) {
    while (this.table.status === 'playing' && !done(this.view())) this.move()
  }

  finish() {
    this.playUntil(() => false)
  }

  /** The stand-in offers a move, which is stored only if the game waits for it. */
  offerBotMove() {
    const move = chooseMove(requireRunning(this.table).game, STAND_IN)
    return this.when(makeBotMove(moveCount(this.table), move))
  }

  private moment() {
    return { now: this.now, chance: this.chance }
  }
}

/** A table that Ann has opened, and at which these have then sat down. */
export function givenTable(seats: number, joined: string[] = [], options = {}) {
  const table = new TestTable({ seats, ...options })
  for (const user of joined) table.when(join(user, table.invite))
  return table
}

/** A game among so many people that has just started. */
export function givenGame(seats: number, options = {}) {
  return givenTable(seats, PEOPLE.slice(1, seats), options)
}
