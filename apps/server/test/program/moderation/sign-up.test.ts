import { expect, test } from 'vitest'
import { codeOf } from '../../people/groups/circle.ts'
import { ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'

const server = useServer()

test('by invitation, only a link that still leads somewhere lets a newcomer in', async () => {
  const host = await server.signUp()
  const table = await ok(host.post('/games', { seats: 2, listed: true }))
  const group = await ok(host.post('/groups', { name: 'Friends' }))
  const toTable = { to: 'game', id: table.id, invite: table.invite }
  const toGroup = { to: 'group', id: group.id, invite: group.invite }
  const { code } = await ok(host.post(`/games/${table.id}/codes`))
  const signUp = (invitation?: object) => server.nobody.post('/users', { name: 'New', invitation })
  server.env.SIGN_UP = 'invitation'
  await server.restart()

  expect((await ok(server.nobody.get('/site'))).signUp).toBe('invitation')
  for (const link of [toTable, toGroup, { code }]) expect((await signUp(link)).status).toBe(201)
  for (const link of [
    undefined,
    { code: 'wrong' },
    { ...toTable, invite: 'guessed' },
    { ...toGroup, id: table.id },
  ])
    expect(await codeOf(signUp(link))).toBe('403 invitation-needed')

  await ok(host.post(`/games/${table.id}/cancel`))
  await ok(host.post(`/groups/${group.id}/invite`))
  for (const link of [toTable, toGroup, { code }])
    expect(await codeOf(signUp(link))).toBe('403 invitation-needed')
})
