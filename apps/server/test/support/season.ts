import { ok, signUp, type Client } from './client.ts'
import { gameAmong } from './table.ts'

/** The first member is its admin. */
export async function formGroup(url: string, count: number) {
  const members: Client[] = []
  for (let n = 1; n <= count; n++) members.push(await signUp(url, `Friend ${n}`))
  const { id, invite } = await ok(members[0]!.post('/groups', { name: 'Friends' }))
  for (const member of members.slice(1)) await ok(member.post(`/groups/${id}/join`, { invite }))
  return { id, members, path: `/groups/${id}` }
}

/** Makes the first legal move for whichever of these people is to move, until none of them is. */
export async function playFor(people: Client[], id: string) {
  const { players } = await gameAmong(people, id)
  const path = `/games/${id}`
  let view = await ok(people[0]!.get(path))
  while (view.status === 'playing' && players[view.turn]) {
    const mover = players[view.turn]!
    const { version, legalMoves } = view.you === view.turn ? view : await ok(mover.get(path))
    view = await ok(mover.post(`${path}/moves`, { version, move: legalMoves[0] }))
  }
  return view
}

export async function playOut(
  server: { pass(ms: number): Promise<void> },
  people: Client[],
  id: string,
) {
  for (;;) {
    const before = await playFor(people, id)
    await server.pass(0)
    const view = await ok(people[0]!.get(`/games/${id}`))
    if (view.status === 'finished') return view
    if (view.version === before.version) throw new Error(`Game ${id} is still ${view.status}`)
  }
}
