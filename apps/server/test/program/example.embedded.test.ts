import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { Client, ok } from '../support/client.ts'
import { useServer } from '../support/server.ts'

const server = useServer()

test('the program in the API’s docs plays its way into the table of programs', async () => {
  const page = readFileSync(new URL('../../../../docs/developers/api.md', import.meta.url), 'utf8')
  const program = /```js\n(.*?)```/s.exec(page)![1]!
  const flags = ['--experimental-websocket', '--input-type=module', '--eval', program]
  async function run(...args: string[]) {
    const command = [...flags, 'player.mjs', server.url, ...args]
    return (await promisify(execFile)(process.execPath, command)).stdout.trim().split('\n')
  }

  const [first, ...results] = await run('1')
  const token = first!.replace('Token: ', '')
  results.push(...(await run('1', token)).slice(1))

  const won = results.filter((result) => result === 'won').length
  expect((await ok(server.nobody.get('/programs'))).unranked).toMatchObject([
    { user: { name: 'Karakuri' }, games: 2, won },
  ])
  const { games } = await ok(new Client(server.url, token).get('/me/history'))
  expect(games).toMatchObject(Array(2).fill({ status: 'finished', trial: true }))
})
