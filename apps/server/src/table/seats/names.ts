import { RUNG_GENERALS, type User } from '@nobunaga/protocol'
import { heldSeats, invitationOf } from './held.ts'
import type { Naming, TableState } from '../model/state.ts'
import { byArrival, ownSeat, type Chair } from '../model/table.ts'

/** Bots are named after Nobunaga's generals. */
const BOT_NAMES = ['Katsuie', 'Nagahide', 'Kazumasu', 'Toshiie', 'Narimasa']
const ERASED_NAME = 'Former player'

/** What the game calls Nobunaga, the reader and the factions, in each language. */
const GAME_WORDS = [
  ...['Nobunaga', '信長', 'ノブナガ', 'You', 'あなた', '你'],
  ...['Takeda', 'Uesugi', 'Mōri', 'Azai–Asakura', 'Honganji', 'Ashikaga'],
  ...['武田家', '上杉家', '毛利家', '浅井・朝倉家', '淺井・朝倉家', '本願寺', '足利幕府'],
].map(look)

export function givenName({ guests, names }: TableState, chair: Chair): string | null {
  return (chair.guest === undefined ? names[chair.user ?? ''] : guests[chair.guest]) ?? null
}

type Named = Pick<TableState, 'guests' | 'names'> & { readonly seats: readonly string[] }

/** Every push shows the names, and a move changes none. */
const named = new WeakMap<readonly Chair[], Named>()

/** Each seat's name. One that reads like an earlier one, or like a game's word, gets a number. */
export function seatNames(state: TableState): readonly string[] {
  const { table, guests, names } = state
  const known = named.get(table.chairs)
  if (known?.guests === guests && known.names === names) return known.seats
  const seats = nameSeats(state)
  named.set(table.chairs, { guests, names, seats })
  return seats
}

/** On the ladder, the first bot is the rung's general. */
function botNames({ table }: TableState): readonly string[] {
  const general = RUNG_GENERALS[(table.opened.rung ?? 0) - 1]
  return general ? [general, ...BOT_NAMES.filter((name) => name !== general)] : BOT_NAMES
}

function nameSeats(state: TableState): string[] {
  const generals = botNames(state)
  let bots = 0
  const wanted = byArrival(state.table).map(([seat, chair]) => ({
    seat,
    name: (chair.bot ? generals[bots++] : givenName(state, chair)) ?? null,
    ...namingOf(state, chair),
  }))
  // Names go by arrival, but no one takes another's by renaming themselves.
  const copiedAt = ({ name, since, renamed }: (typeof wanted)[number]): number =>
    renamed && wanted.some((other) => other.since < since && readAlike(other.name, name))
      ? since
      : 0
  const names = state.table.chairs.map(() => '')
  for (const { seat, name } of toldApartSince(wanted, copiedAt)) names[seat] = name
  return names
}

function namingOf({ table, namings }: TableState, { user, guest }: Chair): Naming {
  const own = guest === undefined ? namings?.[user ?? ''] : undefined
  return own ?? { since: table.openedAt, renamed: false }
}

export function readAlike(one: string | null, other: string | null): boolean {
  return look(one ?? ERASED_NAME) === look(other ?? ERASED_NAME)
}

/** The name of someone who has no seat, as it reads beside those who have. */
export function unseatedName(state: TableState, given: string | null | undefined): string {
  return numbered(given, new Set([...GAME_WORDS, ...seatNames(state).map(look)]))
}

/** What a table calls an account, whether or not it still sits there. */
export function accountName(state: TableState, user: string): string {
  return (
    seatNames(state)[ownSeat(state.table, user) ?? -1] ?? unseatedName(state, state.names[user])
  )
}

export function inviterOf(state: TableState, user: string): User | undefined {
  const id = invitationOf(state.table, user)?.by
  return id === undefined ? undefined : { id, name: accountName(state, id) }
}

/** Those for whom an open table holds a seat, and those who have declined one. */
export function invitedPeople(state: TableState): User[] {
  const declined = state.table.invitations.filter(({ ended }) => ended === 'declined')
  const invited = [...heldSeats(state.table), ...declined]
  const people = invited.map(({ user }) => ({ id: user, name: state.names[user] ?? null }))
  return toldApart(people, seatNames(state))
}

export function invitedNames(state: TableState): { held: string[]; declined: string[] } {
  const held = heldSeats(state.table).length
  const names = invitedPeople(state).map(({ name }) => name)
  return { held: names.slice(0, held), declined: names.slice(held) }
}

/** A list of people in which no name reads like another, or like one of `beside`. */
export function toldApart<Person extends { name: string | null }>(
  people: readonly Person[],
  beside: readonly string[] = [],
): (Person & { name: string })[] {
  const taken = new Set([...GAME_WORDS, ...beside.map(look)])
  const seen = new Map<string, number>()
  return people.map((person) => {
    // Going on from the last number keeps a long list of namesakes linear.
    const key = look(person.name ?? ERASED_NAME)
    seen.set(key, (seen.get(key) ?? 0) + 1)
    const name = numbered(person.name, taken, seen.get(key))
    taken.add(look(name))
    return { ...person, name }
  })
}

/** In the same order. Of namesakes, the one with the earliest `since` has no number. */
export function toldApartSince<Person extends { name: string | null }>(
  people: readonly Person[],
  since: (person: Person) => number,
): (Person & { name: string })[] {
  const queue = people
    .map((person, place) => ({ name: person.name, person, place, since: since(person) }))
    .sort((a, b) => a.since - b.since)
  return toldApart(queue)
    .sort((a, b) => a.place - b.place)
    .map(({ person, name }) => ({ ...person, name }))
}

/** A group's member, and since when they have had their name in it. */
export interface Namesake {
  readonly id: string
  readonly name: string | null
  readonly since: number
}

/** At a group's table, members have their names in the group, and no outsider reads like one. */
export function namesInGroup(
  names: TableState['names'],
  members: readonly Namesake[] | null,
): TableState['names'] {
  if (!members) return names
  const shown = toldApartSince(members, ({ since }) => since)
  function nameOf(user: string, given: string): string {
    const member = shown.find(({ id }) => id === user)
    return member?.name ?? numbered(given, new Set(shown.map(({ name }) => look(name))))
  }
  return Object.fromEntries(
    Object.entries(names).map(([user, given]) => [user, given && nameOf(user, given)]),
  )
}

function numbered(given: string | null | undefined, taken: ReadonlySet<string>, from = 2): string {
  const plain = given ?? ERASED_NAME
  let name = plain
  for (let n = Math.max(from, 2); taken.has(look(name)); n++) name = `${plain} (${n})`
  return name
}

function look(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
}
