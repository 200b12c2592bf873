import { WebSocket } from 'ws'
import type { Client } from '../support/client.ts'
import type { Ledger } from './ledger.ts'
import type { Stage } from './stage.ts'

/** Plays one game as a browser would: by what its socket shows, reconnecting and retrying. */
export class Player {
  view: any
  /** From this move on, it lets one deadline pass. */
  dozesAt = Infinity
  private socket?: WebSocket
  private answered = -1
  private sealedIn = ''
  private left = false

  constructor(
    private readonly stage: Stage,
    private readonly client: Client,
    private readonly ledger: Ledger,
  ) {
    this.connect()
  }

  leave() {
    this.left = true
    this.socket?.terminate()
  }

  private connect() {
    if (this.left) return
    const { stage, client, ledger } = this
    const url = `${stage.chance.pick(stage.urls).replace('http', 'ws')}/api/socket`
    const headers = { authorization: `Bearer ${client.token}` }
    const socket = (this.socket = new WebSocket(url, { headers }))
    socket.on('open', () =>
      socket.send(JSON.stringify({ type: 'watch', game: ledger.id, since: 0 })),
    )
    socket.on('message', (data) => this.hear(JSON.parse(String(data))))
    socket.on('error', () => undefined)
    socket.on('close', () => void stage.chance.pause(100, 400).then(() => this.connect()))
  }

  private hear({ type, view, added, code }: any) {
    const { stage, ledger } = this
    if (type === 'error') stage.report('socket', `A socket of game ${ledger.id} got ${code}`)
    if (type !== 'game') return
    if (view.version < this.view?.version)
      stage.report(
        'socket',
        `Game ${ledger.id} went back from version ${this.view.version} to ${view.version}`,
      )
    this.view = view
    ledger.told(view, added)
    const round = `${view.board?.campaign} ${view.board?.phase} ${view.board?.round}`
    if (view.waitingFor?.includes(view.you) && view.turn !== view.you && round !== this.sealedIn) {
      this.sealedIn = round
      if (this.stage.chance.oneIn(2)) void this.seal(view)
    }
    if (view.legalMoves.length === 0 || view.moveCount <= this.answered) return
    this.answered = view.moveCount
    if (view.moveCount >= this.dozesAt && stage.phase === 'faults') this.dozesAt = Infinity
    else void this.takeTurn(view)
  }

  /** Some of its candidates, so that a list now and then leaves the turn to its player. */
  private async seal({ candidates, moveCount, version, you }: any) {
    const { stage, client, ledger } = this
    const moves = candidates.filter(() => !stage.chance.oneIn(3))
    const seal: Ledger['seals'][number] = { seat: you, list: moves, sent: moveCount }
    ledger.seals.push(seal)
    await stage.insist(
      client,
      'PUT',
      `/games/${ledger.id}/choices`,
      { version, moves },
      (reply) => {
        if (reply.status === 200) seal.stored ??= reply.body.moveCount
      },
    )
  }

  private async takeTurn(view: any) {
    const { stage } = this
    const { chance } = stage
    if (stage.phase === 'faults') await chance.pause(0, 300)
    const move = chance.pick(view.legalMoves)
    // A double tap, or another move from a second tab, perhaps at another server.
    if (chance.oneIn(6)) void this.send(view, chance.oneIn(2) ? move : chance.pick(view.legalMoves))
    await this.send(view, move)
  }

  private send(view: any, move: any) {
    const { stage, client, ledger } = this
    const acknowledge = ledger.sending(view, move)
    return stage.insist(
      client,
      'POST',
      `/games/${ledger.id}/moves`,
      { version: view.version, move },
      (reply) => {
        if (reply.status !== 200) return
        acknowledge()
        ledger.told(reply.body)
      },
    )
  }
}
