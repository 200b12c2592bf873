import { ok, type Client } from '../../support/client.ts'
import type { TestServer } from '../../support/server.ts'

/** A group of new people. The first is its admin, and each has joined after the one before. */
export async function formGroup(server: TestServer, ...names: string[]) {
  const people: Client[] = await Promise.all(names.map(server.signUp))
  const { id, invite } = await ok(people[0]!.post('/groups', { name: 'Kiyosu' }))
  const path = `/groups/${id}`
  for (const one of people.slice(1)) {
    server.clock.advance(1)
    await ok(one.post(`${path}/join`, { invite }))
  }
  return { id, path, invite, people: people as [Client, Client, Client, Client] }
}

export const codeOf = async (request: Promise<{ status: number; body: any }>) => {
  const { status, body } = await request
  return `${status} ${body.code}`
}
