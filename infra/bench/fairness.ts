import { setTimeout as sleep } from 'node:timers/promises'
import { SAMPLE_GAME } from '@nobunaga/bots'
import { Client, ok, signUp } from '../../apps/server/test/support/client.ts'
import { startGame } from '../../apps/server/test/support/table.ts'
import { median, printTable, timed } from './figures.ts'
import { startProduct } from './systems/product.ts'
import { cpuMs } from './usage.ts'

const TABLES = 40
const REVIEWS = 100
const TRIES = 10

async function until(holds: () => Promise<boolean>): Promise<void> {
  while (!(await holds())) await sleep(20)
}

/** Answers each of a player's turns, so that their bots never run out of work. */
async function keepMoving(player: Client, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    const { games } = await ok(player.get('/me/games?turn=mine&limit=100'))
    for (const { id, version, legalMoves } of games)
      await ok(player.post(`/games/${id}/moves`, { version, move: legalMoves[0] }))
    await sleep(100)
  }
}

/** What a player waits for, beside one account that asks for all the thinking that it can. */
export async function fairness(): Promise<void> {
  const product = await startProduct({})
  const url = `http://127.0.0.1:${product.ports[0]}`
  const pid = product.pids[0] as number
  try {
    const greedy = await signUp(url, 'Greedy')
    for (let n = 0; n < REVIEWS; n++) {
      const { id } = await ok(greedy.post('/imports', SAMPLE_GAME))
      await new Client(url).get(`/games/${id}/review`)
    }
    for (let n = 0; n < TABLES; n++)
      await ok(greedy.post('/games', { seats: 5, bots: Array(4).fill('strong') }))
    const measured = new AbortController()
    const moving = keepMoving(greedy, measured.signal)

    const rows = []
    for (const [Wait, prepare] of Object.entries(WAITS)) {
      const waits = [] as number[]
      const cpu = [] as number[]
      for (let n = 0; n < TRIES; n++) {
        const wait = await prepare(await signUp(url, 'Player'))
        const before = cpuMs(pid)
        waits.push(await timed(wait))
        cpu.push(cpuMs(pid) - before)
      }
      rows.push({
        Wait,
        'Median, ms': median(waits),
        'Most, ms': Math.max(...waits),
        'Most CPU of all threads, ms': Math.max(...cpu),
      })
    }
    measured.abort()
    await moving
    printTable(`Beside ${TABLES} tables of strong bots and ${REVIEWS} opened reviews`, rows)
    const { games } = await ok(greedy.get('/me/games?limit=100'))
    const running = games.filter(({ status }: { status: string }) => status === 'playing')
    console.log(`\n${running.length} of those tables were still playing at the end.`)
  } finally {
    await product.stop()
  }
}

/** A game against a `normal` bot, at the player's first turn. */
async function atTurn(player: Client): Promise<string> {
  const path = `/games/${(await ok(player.post('/games', { seats: 2, bots: ['normal'] }))).id}`
  await until(async () => (await ok(player.get(path))).legalMoves.length > 0)
  return path
}

/** Each sets its scene, and returns what the player then does and waits for. */
const WAITS: Record<string, (player: Client) => Promise<() => Promise<unknown>>> = {
  async 'A normal bot’s answer'(player) {
    const path = await atTurn(player)
    // After a turn that the player keeps, as the next leader, no bot is asked.
    return async () => {
      for (let asked = false; !asked;) {
        const { version, legalMoves } = await ok(player.get(path))
        const { turn, you } = await ok(
          player.post(`${path}/moves`, { version, move: legalMoves[0] }),
        )
        asked = turn !== you
      }
      await until(async () => (await ok(player.get(path))).legalMoves.length > 0)
    }
  },
  async 'The stand-in’s move'(player) {
    const game = await startGame(player.url, 2)
    const { player: mover, seat } = await game.turn()
    return async () => {
      await ok(mover.post(`${game.path}/stand-in`, { seat }))
      await until(async () => (await game.view()).moveCount > 0)
    }
  },
  async 'A hint'(player) {
    const path = await atTurn(player)
    return () => ok(player.post(`${path}/hints`))
  },
  async 'A review’s first judgement'(player) {
    const path = `/games/${(await ok(player.post('/imports', SAMPLE_GAME))).id}/review`
    return () => until(async () => (await ok(player.get(path))).judged > 0)
  },
}
