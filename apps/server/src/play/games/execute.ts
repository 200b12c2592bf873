import { randomInt } from 'node:crypto'
import { Refusal } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import { Serial } from '../../base/db/serial.ts'
import { SKEW_MS } from '../../base/jobs/clock.ts'
import type { TableEvent } from '../../table/model/events.ts'
import { evolve, fold } from '../../table/evolve.ts'
import { settle } from '../../table/settle.ts'
import type { Command, Decision, Moment } from '../../table/model/state.ts'
import { requireSay, usersAt } from '../../table/model/table.ts'
import { hasSamePeople, type Change, type Planner, type StoredGame } from './change.ts'
import { commitPair, committer, type Commit } from './commit.ts'
import { changedJobs, type Need } from './needs.ts'
import { carried, counted, requireFewSitters, seatedGuests } from './repeats.ts'
import type { GameStore } from './store.ts'

export interface FollowUps {
  /** Events that must be stored before a change, which is then decided again. A move gets no promise. */
  readonly precedes: (change: Change, by?: string) => Promise<readonly TableEvent[]> | undefined
  /** Events from outside facts that a change calls for. A move calls for none, and gets no promise. */
  readonly facts: readonly ((change: Change) => Promise<readonly TableEvent[]> | undefined)[]
  readonly needs: readonly Need[]
  readonly planners: readonly Planner[]
  /** Told of each change that this server has committed. */
  readonly listeners: readonly ((change: Change) => void)[]
}

export interface NextGame {
  readonly id: string
  /** Its first events, from the game before. It may refuse. */
  readonly opening: (before: StoredGame) => Decision | Promise<Decision>
}

/** The one write path. Players, bots, clocks, forks and imports all come through here. */
export class Games {
  private readonly commit: (commit: Commit) => Promise<boolean>
  /** One game's commands run one by one on this server, as a race among them would only be lost. */
  private readonly serial = new Serial()

  constructor(
    private readonly context: Context,
    readonly store: GameStore,
    private readonly followUps: FollowUps,
  ) {
    this.commit = committer(context.database)
  }

  get needs(): readonly Need[] {
    return this.followUps.needs
  }

  /**
   * Resolves, with the game as it then is, once the command's events are committed. `by` is the
   * player who asks for it, and whose repeats it counts among. The server's own commands have none.
   */
  execute(id: string, command: Command, by?: string): Promise<StoredGame> {
    return this.serial.run(id, async () => {
      const cached = this.store.cached(id)
      let done = cached && (await this.tryOnCached(cached, command, by))
      while (!done) {
        const game = await this.store.load(id)
        const change = this.decide(game, command, by)
        done = change ? await this.save(change, by) : game
      }
      return done
    })
  }

  /** Begins a stream. If the id is taken, the game that has it is left alone and returned. */
  create(id: string, decision: Decision & { events: readonly TableEvent[] }): Promise<StoredGame> {
    return this.serial.run(
      id,
      async () =>
        (await this.save(changeOf(id, null, decision, this.moment()))) ?? this.store.load(id),
    )
  }

  /**
   * Executes a command that names another game, and begins that game in the same commit, so that
   * no one hears of a game that is not there. Resolves with the first game as it then is.
   */
  executeWithNext(id: string, command: Command, next: NextGame, by?: string): Promise<StoredGame> {
    return this.serial.run(id, async () => {
      for (;;) {
        const game = await this.store.load(id)
        const change = this.decide(game, command, by)
        if (!change) return game
        const opening = changeOf(next.id, null, await next.opening(game), this.moment(game))
        const begun = await this.planned(opening)
        const named = await this.planned(change)
        if (!(await commitPair(this.context.database, named, begun))) continue
        await this.committed(begun)
        return this.committed(named)
      }
    })
  }

  /** Saves the read, as the commit proves the cache right. Nothing is refused from the cache. */
  private async tryOnCached(
    cached: StoredGame,
    command: Command,
    by?: string,
  ): Promise<StoredGame | null> {
    try {
      const change = this.decide(cached, command, by)
      return change && (await this.save(change, by))
    } catch (error) {
      if (error instanceof Refusal) return null
      throw error
    }
  }

  private decide(game: StoredGame, command: Command, by?: string): Change | null {
    const moment = this.moment(game)
    if (by) requireSay(game.table, by)
    const decision = command(game, moment)
    const { events = [], guests } = decision
    if (events.length === 0 && !guests) return null
    const before = by ? { ...game, repeats: counted(game, decision, by) } : game
    const change = changeOf(game.table.id, before, decision, moment)
    requireFewSitters(game.table, change.after.table)
    return change
  }

  /** Resolves to `null` if another commit came first. */
  private async save(decided: Change, by?: string): Promise<StoredGame | null> {
    const { before, after } = decided
    const preceding = this.followUps.precedes(decided, by)
    const events = preceding && (await preceding)
    if (before && events?.length) {
      await this.save(changeOf(after.table.id, before, { events }, this.moment(before)))
      return null
    }
    const commit = await this.planned(decided)
    return (await this.commit(commit)) ? this.committed(commit) : null
  }

  private async planned(decided: Change): Promise<Commit> {
    const facts = this.followUps.facts.flatMap((find) => find(decided) ?? [])
    const change =
      facts.length > 0 ? withEvents(decided, (await Promise.all(facts)).flat()) : decided
    const jobs = [
      ...changedJobs(this.needs, change),
      ...this.followUps.planners.flatMap((plan) => plan(change)),
    ]
    return { change, jobs }
  }

  private async committed({ change, jobs }: Commit): Promise<StoredGame> {
    for (const job of jobs) this.context.jobs.expect(job)

    if (lacksNames(change))
      change = { ...change, after: await this.store.load(change.after.table.id) }
    else this.store.remember(change.after)
    for (const listener of this.followUps.listeners) listener(change)
    return change.after
  }

  /** A game's instants do not run backwards between servers. They do follow a clock that is set back. */
  private moment(game?: StoredGame): Moment {
    const time = this.context.clock.now()
    const last = game?.table.play?.clockSince ?? 0
    const now = last - time > SKEW_MS ? time : Math.max(time, last)
    return { now, chance: (below) => randomInt(below) }
  }
}

/** Whether a change brings someone to the table whose name has not been read. */
function lacksNames(change: Change): boolean {
  if (hasSamePeople(change)) return false
  const { table, names } = change.after
  const people = [...usersAt(table), ...table.invitations.map(({ user }) => user)]
  return people.some((user) => !(user in names))
}

function withEvents(change: Change, more: readonly TableEvent[]): Change {
  const { after, events, now } = change
  const table = more.reduce((table, event) => evolve(table, event, now), after.table)
  return { ...change, after: { ...after, table }, events: [...events, ...more] }
}

export function changeOf(
  id: string,
  before: StoredGame | null,
  decision: Decision,
  moment: Moment,
): Change {
  const { events: decided = [] } = decision
  const entries = decided.map((event) => ({ event, at: moment.now }))
  const folded = fold(id, before?.table ?? null, entries)
  const { table, events } = settle({ table: folded, events: decided }, moment)
  const after = {
    table,
    guests: seatedGuests(table, decision.guests ?? before?.guests ?? []),
    repeats: before && carried(before.repeats, before.table, table),
    names: before?.names ?? {},
    namings: before?.namings,
    portraits: before?.portraits,
    blockers: before?.blockers,
    programs: before?.programs,
    revision: (before?.revision ?? 0) + 1,
  }
  return { before, after, events, now: moment.now }
}
