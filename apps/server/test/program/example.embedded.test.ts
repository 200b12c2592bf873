import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { ok } from '../support/client.ts'
import { useServer } from '../support/server.ts'

const server = useServer()

test('the program in the API’s docs takes a seat and plays to the end', async () => {
  const page = readFileSync(new URL('../../../../docs/developers/api.md', import.meta.url), 'utf8')
  const program = /```js\n(.*?)```/s.exec(page)![1]!
  const host = await server.signUp()
  const { id, invite } = await ok(host.post('/games', { seats: 2 }))
  const link = `${server.url}/games/${id}?invite=${invite}`
  const socket = await host.socket()
  await socket.watch(id)

  const args = ['--input-type=module', '--eval', program, 'player.mjs', link]
  const run = promisify(execFile)(process.execPath, args)
  await Promise.race([run, socket.view(({ status }) => status === 'playing')])
  await ok(host.post(`/games/${id}/stand-in`, { seat: (await ok(host.get(`/games/${id}`))).you }))

  const { stdout } = await run
  const { status, result } = await ok(host.get(`/games/${id}`))
  expect(status).toBe('finished')
  expect(JSON.parse(stdout)).toEqual(result)
})
