import { setTimeout as sleep } from 'node:timers/promises'
import { ok, type Client } from '../support/client.ts'
import { secretOf } from '../support/mailbox.ts'
import { people } from '../support/table.ts'
import { Ledger } from './ledger.ts'
import { Player } from './player.ts'
import type { Rig } from './rig.ts'
import type { Stage } from './stage.ts'

const TABLES = [
  { people: 4, bots: [], pace: 'rounds' },
  { people: 2, bots: ['easy', 'easy'] },
  { people: 2, bots: [], moveSeconds: 10 },
  { people: 3, bots: ['easy'], moveSeconds: 10, pace: 'rounds' },
]

/** Friends who play one game after another. The first of them gets notices by mail. */
export class Circle {
  readonly games: Ledger[] = []
  players: Player[] = []
  /** Whether its last game has ended on every socket. */
  done = false

  private constructor(
    private readonly stage: Stage,
    private readonly table: (typeof TABLES)[number],
    private readonly friends: Client[],
  ) {}

  static async gather(stage: Stage, { mail }: Rig, n: number) {
    const table = TABLES[n % TABLES.length]!
    const friends = await people(stage.urls[0]!, table.people)
    const email = `circle${n}@example.org`
    await ok(friends[0]!.put('/me/email', { email, language: 'en' }))
    const letter = () => mail.to(email)[0]
    if (!(await stage.eventually(letter))) throw new Error('No confirmation was mailed')
    await ok(friends[0]!.post('/email-confirmations', { token: secretOf(letter().link) }))
    return new Circle(stage, table, friends)
  }

  async play() {
    const { stage } = this
    while (stage.phase === 'faults' && (await this.begin())) {
      while (!this.players.every(({ view }) => view?.status === 'finished'))
        if ((await sleep(100, stage)).phase === 'over') return
      for (const player of this.players.splice(0)) player.leave()
    }
    this.done = true
  }

  /** Holds what the players of a game know against its stored moves, and returns those. */
  async audit(ledger = this.games.at(-1)): Promise<any[]> {
    if (!ledger) return []
    const check = ledger.audit(this.stage)
    const { body } = await this.stage.insist(this.friends[0]!, 'GET', `/games/${ledger.id}/record`)
    const { moves = [] } = body
    check({ ...body, moves })
    return moves
  }

  /** Reports a socket that does not come to show what is stored now. */
  async catchUp() {
    const { stage } = this
    const players = [...this.players]
    const game = this.games.at(-1)
    if (!game || players.length === 0) return
    const { version } = (await stage.insist(this.friends[0]!, 'GET', `/games/${game.id}`)).body
    if (await stage.eventually(() => players.every(({ view }) => view?.version >= version))) return
    const shown = players.map(({ view }) => view?.version).join(', ')
    stage.report('socket', `Game ${game.id} is at version ${version}, and its sockets at ${shown}`)
  }

  private async begin() {
    const { stage, friends } = this
    const { people, bots, pace, moveSeconds } = this.table
    const table = { seats: people + bots.length, bots, pace, moveSeconds }
    const { id, invite } = (await stage.insist(friends[0]!, 'POST', '/games', table)).body
    if (!id) return false
    for (const friend of friends.slice(1))
      await stage.insist(friend, 'POST', `/games/${id}/join`, { invite })
    if (stage.phase === 'over') return false
    const ledger = new Ledger(id)
    this.games.push(ledger)
    this.players = friends.map((friend) => new Player(stage, friend, ledger))
    if (moveSeconds) this.players[0]!.dozesAt = 1 + stage.chance.below(4)
    return true
  }
}
