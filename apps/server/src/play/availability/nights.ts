import { DAY_MS, LIMITS, quietMinutes, Refusal, type QuietHours } from '@nobunaga/protocol'
import { LRUCache } from 'lru-cache'
import { Temporal } from 'temporal-polyfill'
import { NIGHTS_RENEWED_MS, type Nights } from '../../table/model/availability.ts'

export function requireSound({ timeZone, from, to }: QuietHours): void {
  try {
    new Intl.DateTimeFormat('en', { timeZone })
    dayAt(timeZone, 0)
  } catch {
    throw new Refusal('bad-request', '`timeZone` must name a time zone, such as Asia/Taipei.')
  }
  const hours = quietMinutes({ from, to }) / 60
  if (hours === 0) throw new Refusal('bad-request', '`from` and `to` must differ.')
  if (hours > LIMITS.quietHours)
    throw new Refusal('bad-request', `Quiet hours may last ${LIMITS.quietHours} hours at most.`)
}

/** The end of the quiet hours that `now` is in, if it is in any. */
export function morningAfter(hours: QuietHours, now: number): number | undefined {
  const today = dayAt(hours.timeZone, now)
  return [today.subtract({ days: 1 }), today]
    .map((day) => nightOf(hours, day))
    .find(({ from, until }) => from <= now && now < until)?.until
}

/** A change of the hours is told to each of a player's games. */
const known = new LRUCache<string, Nights[]>({ max: 1000 })

/** The nights around `now` and long after. They are the same for months, so a game is told seldom. */
export function nightsOf(hours: QuietHours, now: number): Nights[] {
  // A week short, so that the stretch is over by the time that its first night calls for renewal.
  const stretch = NIGHTS_RENEWED_MS - 7 * DAY_MS
  const start = now - (now % stretch)
  const key = `${hours.timeZone} ${hours.from} ${hours.to} ${start}`
  const nights = known.get(key) ?? between(hours, start - 3 * DAY_MS, start + 2 * stretch)
  known.set(key, nights)
  return nights
}

function between(hours: QuietHours, start: number, end: number): Nights[] {
  const runs: Nights[] = []
  for (let day = dayAt(hours.timeZone, start); ;) {
    const { from, until } = nightOf(hours, day)
    if (from > end) return runs
    // From a day before, as a time that the clocks skip or repeat lies just after their change.
    const change = zoned(hours.timeZone, from - DAY_MS).getTimeZoneTransition('next')
    const steady = Math.min(change?.epochMilliseconds ?? end, end) - until
    const more = Math.max(0, Math.floor(steady / DAY_MS) - 1)
    runs.push({ from, until, more })
    day = day.add({ days: more + 1 })
  }
}

function nightOf(
  { timeZone, from, to }: QuietHours,
  day: Temporal.PlainDate,
): Omit<Nights, 'more'> {
  const at = (date: Temporal.PlainDate, plainTime: string): number =>
    date.toZonedDateTime({ timeZone, plainTime }).epochMilliseconds
  return { from: at(day, from), until: at(to > from ? day : day.add({ days: 1 }), to) }
}

function dayAt(timeZone: string, instant: number): Temporal.PlainDate {
  return zoned(timeZone, instant).toPlainDate()
}

function zoned(timeZone: string, instant: number): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(timeZone)
}
