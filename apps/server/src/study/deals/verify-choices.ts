import { hash } from 'node:crypto'
import { sql } from 'kysely'
import type { GameContext } from '../../play/games/requests.ts'
import { choicesIn } from './choices.ts'

const FIGURES = ['players', 'margins', 'ahead'] as const

type Sums = Record<(typeof FIGURES)[number], string>

/**
 * A deal can have millions of rows, so each figure is compared as one sum, in which a row weighs by
 * the hash of its key. One statement reads the sums and their attempts, so both are of one moment.
 */
export async function choicesAgree(
  { database: { db }, games }: GameContext,
  deal: string,
): Promise<boolean> {
  const weight = sql`('x' || left(md5(place::text || move), 6))::bit(24)::bigint`
  const sums = FIGURES.map((figure) =>
    sql`coalesce(sum(${weight} * ${sql.ref(figure)}), 0)::text`.as(figure),
  )
  const { rows } = await sql<Sums & { attempts: string[] }>`
    select ${sql.join(sums)},
      array(select game_id::text from deal_tallied join players using (game_id, deal_id)
        where deal_id = ${deal}) as attempts
    from deal_choices where deal_id = ${deal}`.execute(db)

  const due = { players: 0n, margins: 0n, ahead: 0n }
  for (const id of rows.flatMap(({ attempts }) => attempts)) {
    // A game that cannot be read is reported by the check of games.
    const stream = await games.store.loadStream(id).catch(() => undefined)
    if (!stream) return true
    const { table } = stream.game
    for (const { row } of table.opened.deal ? choicesIn(table, table.opened.deal) : []) {
      const weighs = BigInt(`0x${hash('md5', row.place + row.move).slice(0, 6)}`)
      for (const figure of FIGURES) due[figure] += weighs * BigInt(row[figure])
    }
  }
  return rows.every((stored) => FIGURES.every((figure) => stored[figure] === String(due[figure])))
}
