import { Client } from '../support/client.ts'
import { nobunaga } from '../support/process.ts'
import { Chance } from './chance.ts'
import { Circle } from './circle.ts'
import { FAULTS, planRounds, type FaultName } from './faults.ts'
import { startRig, type Rig } from './rig.ts'
import { Stage } from './stage.ts'

export interface Plan {
  readonly database: 'postgres' | 'embedded'
  readonly seed: string
  readonly faults: number
  readonly kinds: readonly FaultName[]
  readonly tables: number
  /** Another build to serve. `verify` always runs from the real one. */
  readonly program?: string
  onRound?(faults: FaultName[], recoveryMs: number): void
}

/** Plays through the faults, and then holds what the players saw against what is stored. */
export async function runFaults(plan: Plan) {
  const rig = await startRig(plan.database, plan.program)
  const urls = rig.servers.map(({ url }) => url)
  const stage = new Stage(urls, new Chance(`players ${plan.seed}`))
  const circles: Circle[] = []
  try {
    circles.push(
      ...(await Promise.all(
        Array.from({ length: plan.tables }, (_, n) => Circle.gather(stage, rig, n)),
      )),
    )
    await rig.cluster?.query('checkpoint')
    for (const circle of circles) void circle.play()
    await stage.eventually(() => circles.every(({ games }) => games[0]?.acknowledged.size))

    const chance = new Chance(`faults ${plan.seed}`)
    for (const round of planRounds(plan.kinds, plan.faults, chance)) {
      if (stage.problems.length > 0) break
      await chance.pause(200, 1200)
      await Promise.all(round.map((fault) => FAULTS[fault].strike(rig, chance)))
      const back = performance.now()
      await recover(stage, circles)
      plan.onRound?.(round, performance.now() - back)
    }

    stage.phase = 'finishing'
    if (stage.problems.length === 0) await finish(stage, circles)
    const mail = stage.problems.length === 0 ? await checkMail(stage, circles, rig) : undefined
    const moves = await audit(circles)
    await checkServers(stage, rig)
    return {
      problems: stage.problems,
      figures: { ...moves, ...mail, unavailable: stage.unavailable },
    }
  } finally {
    stage.phase = 'over'
    for (const player of circles.flatMap(({ players }) => players)) player.leave()
    await rig.remove()
  }
}

/** Every server answers again, and every socket shows what is stored. */
async function recover(stage: Stage, circles: Circle[]) {
  for (const url of stage.urls) {
    const healthy = async () =>
      (await new Client(url).get('/health').catch(() => null))?.status === 200
    if (!(await stage.eventually(healthy))) throw new Error(`The server at ${url} did not recover`)
  }
  await Promise.all(circles.map((circle) => circle.audit()))
  if (stage.problems.length === 0) await Promise.all(circles.map((circle) => circle.catchUp()))
}

async function finish(stage: Stage, circles: Circle[]) {
  if (await stage.eventually(() => circles.every(({ done }) => done))) return
  for (const circle of circles.filter(({ done }) => !done)) {
    const view = circle.players[0]?.view
    stage.report(
      'stuck',
      `Game ${view?.id} waits for seat ${view?.turn} after ${view?.moveCount} moves`,
    )
  }
}

/** Each result must be mailed. A crash may repeat one. */
async function checkMail(stage: Stage, circles: Circle[], { mail }: Rig) {
  const ids = circles.flatMap(({ games }) => games.map(({ id }) => id))
  const results = () =>
    mail.mails.flatMap(({ text }) => /([\da-f-]{36})(\?|%3F)watch/.exec(text)?.[1] ?? [])
  const untold = () => {
    const told = new Set(results())
    return ids.filter((id) => !told.has(id))
  }
  await stage.eventually(() => untold().length === 0)
  for (const id of untold()) stage.report('mail', `The result of game ${id} was never mailed`)
  return {
    mails: mail.mails.length,
    repeatedResults: results().length - new Set(results()).size,
  }
}

async function audit(circles: Circle[]) {
  const figures = { games: 0, acknowledged: 0, chosen: 0, forced: 0, order: 0, bot: 0, clock: 0 }
  for (const circle of circles)
    for (const ledger of circle.games) {
      const moves = await circle.audit(ledger)
      figures.games++
      figures.acknowledged += ledger.acknowledged.size
      for (const { cause = 'chosen' } of moves) figures[cause as keyof typeof figures]++
    }
  return figures
}

async function checkServers(stage: Stage, { servers }: Rig) {
  const { code, stdout, stderr } = await nobunaga(['verify'], servers[0]!.env)
  if (code !== 0) stage.report('verify', stdout + stderr)
  for (const line of servers.flatMap(({ output }) => output.split('\n')))
    if (/"level":(50|60|"error"|"fatal")/.test(line)) stage.report('log', line)
}
