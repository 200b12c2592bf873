import { LIMITS } from '@nobunaga/protocol'
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest'
import { ok, type Client, type Socket } from '../support/client.ts'
import { freshDatabase, startServer, type TestServer } from '../support/server.ts'

let here: TestServer
let there: TestServer
let game: string
let players: [Client, Client]
const sockets: Socket[] = []

beforeAll(async () => {
  here = await startServer(await freshDatabase())
  there = await startServer(here.env)
  const played = await here.startGame(2)
  await played.finish()
  game = played.id
  players = played.players as typeof players
})
afterEach(async () => {
  vi.restoreAllMocks()
  for (const socket of sockets.splice(0)) {
    socket.ws.close()
    await socket.closed
  }
})
afterAll(async () => {
  await Promise.all([here.stop(), there.stop()])
  expect([...here.logged, ...there.logged].filter((line) => line.level >= 50)).toEqual([])
})

async function open(who: Client, { url }: TestServer, state: object = {}) {
  const socket = await who.at(url).socket()
  const tab = `tab ${sockets.push(socket)}`
  const say = (more: object = {}) =>
    socket.send({ type: 'study', game, tab, doing: 'following', ...state, ...more })
  const company = () => socket.heard.findLast(({ type }) => type === 'company')
  const shown = () => ({
    ...company(),
    doings: company()
      ?.students.map(({ seat, doing }: any) => `${seat ?? 'guest'} ${doing}`)
      .sort(),
  })
  const sees = (wanted: object) => expect.poll(shown, { timeout: 20_000 }).toMatchObject(wanted)
  say()
  return { socket, tab, say, company, sees }
}

test('one leads and the other follows, steps away and takes over, each at their own server', async () => {
  const first = await open(players[0], here, { lead: { place: 'move=3', since: 0 } })
  await first.sees({ lead: { here: true } })
  const second = await open(players[1], there, { lead: { place: 'move=0', since: 0 } })
  await second.sees({ doings: ['0 leading', '1 following'], lead: { place: 'move=3' } })

  const longest = { place: 'x'.repeat(LIMITS.placeLength), point: 'spot plan mori' }
  first.say({ lead: { ...longest, since: Number.MAX_SAFE_INTEGER } })
  await second.sees({ lead: { ...longest, here: false } })
  second.say({ doing: 'browsing', lead: undefined })
  await first.sees({ doings: ['0 leading', '1 browsing'] })

  second.say({ lead: { place: 'move=9' } })
  await first.sees({ doings: ['0 following', '1 leading'], lead: { place: 'move=9' } })
  second.socket.send({ type: 'unstudy' })
  await first.sees({ doings: ['0 leading'] })
})

test('a leader whose line was cut goes on at the other server, and leaves no double', async () => {
  const follower = await open(players[1], here)
  const cut = await open(players[0], here, { lead: { place: 'move=3' } })
  await cut.sees({ lead: { here: true } })
  const lead = { place: 'move=4', since: cut.company().claim }
  for (const server of [here, there]) await server.pass(1000)
  const again = await open(players[0], there, { tab: cut.tab, lead })
  await follower.sees({ lead: { place: 'move=4' } })

  const otherTab = await open(players[0], here)
  await otherTab.sees({ doings: ['0 leading', '1 following'], lead: { here: false } })
  again.say({ lead: undefined })
  await follower.sees({ doings: ['0 browsing', '1 browsing'] })
})

test('a lost signal is made up for, and a silent server’s people go', async () => {
  const follower = await open(players[1], here)
  const leader = await open(players[0], there, { lead: { place: 'move=3' } })
  await follower.sees({ lead: { place: 'move=3' } })

  const lost = vi.spyOn(there.hub, 'tellOthers').mockReturnValue()
  leader.say({ lead: { place: 'move=4' } })
  await leader.sees({ lead: { place: 'move=4' } })
  expect(follower.company().lead.place).toBe('move=3')
  for (const server of [here, there]) await server.pass(LIMITS.studySilenceSeconds * 1000 + 1)
  here.circles.beat()
  await follower.sees({ doings: ['1 browsing'] })

  lost.mockRestore()
  there.circles.beat()
  await follower.sees({ lead: { place: 'move=4' } })
})

test('a stranger comes in only with a player’s pass, and a block puts them out', async () => {
  const pass = 'a pass of some length'
  const stranger = await here.signUp()
  const player = await open(players[0], here)
  const guest = await open(stranger, there, { pass, lead: { place: 'move=5' } })
  await guest.sees({ outside: 'unasked', students: [] })
  await player.sees({ doings: ['0 browsing'] })
  expect(JSON.stringify(player.socket.heard)).not.toContain(stranger.id)
  expect(JSON.stringify(guest.socket.heard)).not.toContain(players[0].id)

  player.say({ pass })
  await player.sees({ doings: ['0 following', 'guest leading'] })
  await guest.sees({ doings: ['0 following', 'guest leading'] })
  expect(player.company().students).toMatchObject([{ id: players[0].id }, { id: stranger.id }])

  await ok(players[0].put(`/me/blocks/${stranger.id}`))
  for (const server of [here, there]) server.circles.beat()
  await player.sees({ doings: ['0 browsing'] })
  await guest.sees({ outside: 'unasked', students: [] })
})

test('what cannot be studied is refused by name', async () => {
  const running = await here.startGame(2)
  const cases = [
    [here.nobody, {}, 'not-signed-in'],
    [players[0], { game: 'lobby' }, 'no-such-game'],
    [players[0], { game: players[0].id }, 'no-such-game'],
    [running.players[0]!, { game: running.id }, 'not-over'],
    [players[0], { lead: { place: '信長' } }, 'bad-request'],
    [players[0], { lead: { place: 'x'.repeat(LIMITS.placeLength + 1) } }, 'bad-request'],
  ] as const
  for (const [who, state, code] of cases) {
    const { socket } = await open(who, here, state)
    expect(await socket.next(({ type }) => type !== 'changed')).toMatchObject({ code })
  }
})
