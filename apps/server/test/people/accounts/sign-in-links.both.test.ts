import { expect, test } from 'vitest'
import { signInLinks } from '../../../src/program/cli/sign-in-links.ts'
import { ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'

const server = useServer({ PUBLIC_URL: 'https://play.example.org' })

async function print(wanted: object) {
  const lines: string[][] = []
  await signInLinks(server, wanted, {
    print: (line) => lines.push(line.split('\t')),
    progress: () => undefined,
    signal: new AbortController().signal,
  })
  return lines.map(([name, id, link]) => ({ name, id, link: new URL(link!) }))
}

test('the host prints links by name, id, game or for all, and each signs in once', async () => {
  const [oichi, nene, gone] = await Promise.all(['Oichi', 'Nene', 'Gone'].map(server.signUp))
  await server.signUp('Nene')
  const game = await server.startGame([oichi!, nene!])
  await ok(gone!.delete('/me'))

  expect(await print({ user: 'Nene' })).toHaveLength(2)
  expect(await print({ user: nene!.id })).toMatchObject([{ name: 'Nene', id: nene!.id }])
  const atTable = await print({ game: game.id })
  expect(atTable.map(({ link }) => link.searchParams.get('next'))).toEqual([game.path, game.path])
  const all = await print({ all: true })
  expect(all.map(({ name }) => name).sort()).toEqual(['Nene', 'Nene', 'Oichi'])
  for (const { id, link } of all) {
    const secret = link.hash.slice(1)
    expect(link.searchParams.get('openExternalBrowser')).toBe('1')
    expect(link.origin).toBe('https://play.example.org')
    expect((await ok(server.nobody.post('/sign-ins', { secret }))).user.id).toBe(id)
    expect((await server.nobody.post('/sign-ins', { secret })).status).toBe(403)
  }
})

test('it says what is wrong with what was asked', async () => {
  await expect(print({})).rejects.toThrow('--all')
  await expect(print({ user: 'No one' })).rejects.toThrow('No player has the name or id "No one"')
  await expect(print({ game: 'x' })).rejects.toThrow('no game')
})
