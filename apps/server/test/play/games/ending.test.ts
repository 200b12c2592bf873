import { inflateSync } from 'node:zlib'
import { LIMITS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { resultPictures } from '../../../src/play/picture/pictures.ts'
import { ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'
import { people } from '../../support/table.ts'

const server = useServer()
const page = async (path: string) => (await fetch(server.url + path)).text()

test('a finished game unfurls as its picture, and is unseen until its end was watched', async () => {
  const game = await server.startGame(await people(server.url, 2))
  const url = `${server.url}/api${game.path}/picture`
  expect((await fetch(url)).status).toBe(404)
  expect(await page(game.path)).not.toContain(url)

  const { moveCount, result } = await game.finish()
  const told = /won\. ([^"]*)/.exec(await page(game.path))![1]!.match(/\d+(?=[,.])/g)!
  expect(told.map(Number)).toEqual([result.nobunaga, ...result.scores].toSorted((a, b) => b - a))
  expect(await page(game.path)).toContain(`og:image" content="${url}"`)
  expect(await page(`${game.path}?watch`)).not.toMatch(/\/picture|Nobunaga \d/)
  const reply = await fetch(url)
  const png = Buffer.from(await reply.arrayBuffer())
  expect(reply.headers.get('content-type')).toBe('image/png')
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630])
  expect(inflateSync(png.subarray(41, -16))).toHaveLength(630 * (1 + 1200 * 3))

  const me = game.players[0]!
  await ok(me.put(`${game.path}/seen`, { moveCount: moveCount - 1 }))
  expect((await ok(me.get('/me/games'))).unseen).toEqual([game.id])
  await ok(me.put(`${game.path}/seen`, { moveCount }))
  expect((await ok(me.get('/me/games'))).unseen).toBeUndefined()
})

test('a picture is drawn once, and only so many wait', async () => {
  const pictureOf = resultPictures()
  const draw = (nobunaga: number) => pictureOf({ scores: [0, 0], nobunaga, winners: [] }, [])
  const waiting = Array.from({ length: LIMITS.waitingPictures }, (_, n) => draw(n))
  expect(draw(0)).toBe(waiting[0])
  expect(() => draw(99)).toThrow('Too many pictures')
  const [first, second] = await Promise.all(waiting)
  expect(first!.equals(second!)).toBe(false)
  expect(await draw(99)).toBeInstanceOf(Buffer)
})
