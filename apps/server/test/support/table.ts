import { legalMoves } from '@nobunaga/engine'
import { ok, signUp, type Client } from './client.ts'

export const NAMES = ['Hideyoshi', 'Mitsuhide', 'Ieyasu', 'Nobutada', 'Ujisato']

const firstMove = (view: any) => view.legalMoves[0]

/** The same move from anyone's view, which spares asking for the mover's. */
const firstOnBoard = (view: any) => legalMoves(view.board)[0]

/** A game among people, as a test drives it. */
export class TestGame {
  readonly path: string

  /** `players` are by seat. */
  constructor(
    readonly id: string,
    readonly players: Client[],
  ) {
    this.path = `/games/${id}`
  }

  view(seat = 0) {
    return ok(this.players[seat]!.get(this.path))
  }

  /** The player to move, with their view. */
  async turn() {
    const { turn: seat } = await this.view()
    return { seat: seat as number, player: this.players[seat]!, view: await this.view(seat) }
  }

  /** Makes one move, and returns the mover's view after it. */
  async move(choose = firstMove) {
    return this.moveAt((await this.turn()).view, choose)
  }

  private moveAt(view: any, choose: typeof firstMove) {
    const body = { version: view.version, move: choose(view) }
    return ok(this.players[view.turn]!.post(`${this.path}/moves`, body))
  }

  async playUntil(done: (view: any) => unknown) {
    let view = await this.view()
    while (view.status === 'playing' && !done(view)) view = await this.moveAt(view, firstOnBoard)
    return view
  }

  finish() {
    return this.playUntil(() => false)
  }

  record() {
    return ok(this.players[0]!.get(`${this.path}/record`))
  }
}

export function people(url: string, count: number) {
  return Promise.all(NAMES.slice(0, count).map((name) => signUp(url, name)))
}

/** Seats the given people, or so many new ones, at a table that then starts. */
export async function startGame(url: string, who: number | Client[] = 2, options: object = {}) {
  const arrivals = typeof who === 'number' ? await people(url, who) : who
  const { id, invite } = await ok(
    arrivals[0]!.post('/games', { seats: arrivals.length, ...options }),
  )
  for (const guest of arrivals.slice(1)) await ok(guest.post(`/games/${id}/join`, { invite }))
  return gameAmong(arrivals, id)
}

/** A game that has started, at which some of these people sit. */
export async function gameAmong(people: Client[], id: string) {
  const bySeat: Client[] = []
  for (const person of people) {
    const { you } = await ok(person.get(`/games/${id}`))
    if (you !== null) bySeat[you] = person
  }
  return new TestGame(id, bySeat)
}
