import { LIMITS, type Company, type Student } from '@nobunaga/protocol'
import type { Presence } from '../../base/live/presence.ts'
import type { People } from './people.ts'

/** Of a person's tabs, the one that is first here tells what they do. */
const DOINGS = ['following', 'browsing', 'table'] as const

/** Who sees whom, and who leads. Every server works it out alike, from what it has heard. */
export class Gathering {
  /** The players, and the guests whom they have asked, as far as there is room. Earliest first. */
  readonly admitted: readonly Presence[]
  private readonly hosts: readonly Presence[]
  private readonly sights = new Map<string, readonly Presence[]>()

  constructor(
    presences: readonly Presence[],
    private readonly players: readonly string[],
    private readonly people: People,
  ) {
    this.hosts = presences.filter(({ user, pass }) => pass && players.includes(user))
    const asked = presences.filter((one) => this.isAsked(one, one.user))
    this.admitted = this.withinLimits(asked.sort(byArrival))
  }

  shownTo(viewer: Presence): Omit<Company, 'type' | 'game'> {
    if (!this.admitted.includes(viewer))
      return { students: [], outside: this.isAsked(viewer, viewer.user) ? 'full' : 'unasked' }

    const seen = this.seenBy(viewer.user)
    const leader = leaderOf(seen)
    const students = [...this.people.known].flatMap(([user, person]): Student[] => {
      const tabs = seen.filter((one) => one.user === user)
      if (tabs.length === 0) return []
      const doing = leader?.user === user ? 'leading' : this.doingOf(tabs, leader)
      return [{ id: user, ...person, you: user === viewer.user, doing }]
    })
    const shown = leader?.lead
    const lead = shown && { place: shown.place, point: shown.point, here: leader === viewer }
    return { students, lead, claim: viewer.lead?.since }
  }

  /** Across a block, two people may have different leaders. */
  private doingOf(tabs: readonly Presence[], leader: Presence | undefined): Student['doing'] {
    const doings = tabs.map(({ user, doing }) => {
      const isAlong = leader && leaderOf(this.seenBy(user)) === leader
      return doing === 'following' && !isAlong ? 'browsing' : doing
    })
    return DOINGS.find((doing) => doings.includes(doing)) ?? 'browsing'
  }

  private seenBy(user: string): readonly Presence[] {
    const seen = this.sights.get(user) ?? this.admitted.filter((one) => this.meet(user, one))
    this.sights.set(user, seen)
    return seen
  }

  /** A block also hides the guests of the blocked, or a second account would get round it. */
  private meet(user: string, other: Presence): boolean {
    const { known } = this.people
    if (!known.has(user) || !known.has(other.user) || this.areApart(user, other.user)) return false
    const own = this.admitted.filter((one) => one.user === user)
    return this.isAsked(other, user) && own.some((one) => this.isAsked(one, other.user))
  }

  /** Whether someone is a player, or the guest of one who is on terms with `witness`. */
  private isAsked({ user, pass }: Presence, witness: string): boolean {
    if (this.players.includes(user)) return true
    return this.hosts.some((host) => host.pass === pass && !this.areApart(host.user, witness))
  }

  private areApart(one: string, other: string): boolean {
    return (
      one !== other && this.people.blocks.some((pair) => pair.includes(one) && pair.includes(other))
    )
  }

  private withinLimits(asked: readonly Presence[]): Presence[] {
    const tabs = new Map(this.players.map((user) => [user, 0]))
    return asked.filter(({ user }) => {
      if (!tabs.has(user) && tabs.size >= this.players.length + LIMITS.studyGuests) return false
      const count = (tabs.get(user) ?? 0) + 1
      tabs.set(user, count)
      return count <= LIMITS.studyTabs
    })
  }
}

/** Whoever took the lead last. Of those who only offered to, the first to come. */
function leaderOf(presences: readonly Presence[]): Presence | undefined {
  const sinceOf = ({ lead }: Presence): number => lead?.since ?? 0
  return presences.filter(({ lead }) => lead).sort((a, b) => sinceOf(b) - sinceOf(a))[0]
}

function byArrival(a: Presence, b: Presence): number {
  return a.arrived - b.arrived || a.id.localeCompare(b.id)
}
