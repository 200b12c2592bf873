import { firstSealed, moveKey, replay, sameMove, sameRound } from '@nobunaga/engine'
import type { Stage } from './stage.ts'

const claim = (n: number, seat: number, move: any) =>
  `move ${n + 1} of seat ${seat}: ${moveKey(move)}`

/** All that the players of one game have sent and been told, to hold against what is stored. */
export class Ledger {
  readonly acknowledged = new Set<string>()
  private readonly sent = new Set<string>()
  private readonly shown = new Set<string>()
  /** `sent` and `stored` count the moves that its player had seen before and after. */
  readonly seals: { seat: number; list: any[]; sent: number; stored?: number }[] = []
  private mostMovesShown = 0

  constructor(readonly id: string) {}

  /** Returns what to call if the move is acknowledged. */
  sending(view: any, move: any) {
    const entry = claim(view.moveCount, view.you, move)
    this.sent.add(entry)
    return () => this.acknowledged.add(entry)
  }

  told(view: any, added?: any) {
    this.mostMovesShown = Math.max(this.mostMovesShown, view.moveCount)
    added?.moves.forEach((move: any, n: number) => this.shown.add(seen(move, added.from + n)))
  }

  /** Takes what has been told so far, and returns the check for a record that is read after that. */
  audit(stage: Stage) {
    const acknowledged = [...this.acknowledged]
    const shown = [...this.shown]
    const most = this.mostMovesShown
    const seals = this.seals.map((seal) => ({ ...seal }))
    return (record: any) => {
      const moves: any[] = record.moves
      const report = (broken: Parameters<Stage['report']>[0], what: string) =>
        stage.report(broken, `Game ${this.id}, ${what}`)
      const chosen = new Set(
        moves.flatMap((move, n) => (move.cause ? [] : claim(n, move.seat, move))),
      )
      const stored = new Set(moves.map(seen))
      for (const entry of acknowledged)
        if (!chosen.has(entry))
          report('acknowledged', `${entry} was acknowledged and is not stored`)
      // A retry that was stored again would stand at a place for which no one sent it.
      for (const entry of chosen)
        if (!this.sent.has(entry)) report('once', `${entry} is stored and was not sent`)
      for (const entry of shown)
        if (!stored.has(entry)) report('shown', `${entry} was shown and is not stored`)

      const games = moves.length > 0 ? replay(record).steps.map(({ game }) => game) : []
      for (const [n, move] of moves.entries()) {
        const fitting = ({ seat, list, sent }: (typeof seals)[number]) =>
          seat === move.seat &&
          sent <= n &&
          sameRound(games[sent]!, games[n]!) &&
          firstSealed(games[n]!, list)
        const played = (seal: (typeof seals)[number]) =>
          sameMove(fitting(seal) || ({} as any), move)
        const entry = claim(n, move.seat, move)
        if (move.sealed && !this.seals.filter(fitting).some(played))
          report('once', `${entry} is stored as sealed, and no list named it`)
        const owed = seals.find((seal) => n >= (seal.stored ?? Infinity) && fitting(seal))
        if (owed && move.cause !== 'forced' && !(move.sealed && played(owed)))
          report('acknowledged', `${entry} is not what an acknowledged list named`)
      }
      if (most > moves.length)
        report('shown', `a view had ${most} moves, and ${moves.length} are stored`)
    }
  }
}

function seen(move: any, n: number) {
  return `${claim(n, move.seat, move)} (${move.cause ?? 'chosen'}, ${move.at})`
}
