import type { BrowserContext, Page } from '@playwright/test'
import { Client, ok } from '../../../server/test/support/client.ts'

/** Calls the API as the page's user, for what a test is not about. `path` is below `/api`. */
export async function call(page: Page, method: string, path: string, data?: unknown) {
  const reply = await page.request.fetch(`/api${path}`, { method, data, maxRetries: 2 })
  const text = await reply.text()
  if (!reply.ok()) throw new Error(`${method} ${path}: ${reply.status()} ${text}`)
  return text && JSON.parse(text)
}

export const viewOf = async (page: Page, id: string) =>
  ok((await programOf(page)).get(`/games/${id}`))
export const gameId = (page: Page) => new URL(page.url()).pathname.split('/')[2]!

/** Seats the pages' users through the API, and gives the game's id. */
export async function seat([host, ...others]: Page[], table = {}): Promise<string> {
  const { id, invite } = await call(host!, 'POST', '/games', { seats: others.length + 1, ...table })
  for (const page of others) await call(page, 'POST', `/games/${id}/join`, { invite })
  return id
}

/** The page whose user is to move. */
export async function moverOf(pages: Page[], id: string): Promise<Page | undefined> {
  for (const page of pages) if ((await viewOf(page, id)).legalMoves.length > 0) return page
}

const origins = new WeakMap<BrowserContext, string>()

/** The page's user as a program, whose requests cost far less than those through the browser. */
export async function programOf(page: Page) {
  const profile = page.context()
  const origin =
    origins.get(profile) ??
    new URL((await page.request.get('/api/site', { maxRetries: 2 })).url()).origin
  origins.set(profile, origin)
  const [cookie] = await profile.cookies(origin)
  return new Client(origin, cookie?.value)
}

export const inLastBattle = ({ board }: any) => board.campaign === 2 && board.phase === 'battle'

export type Choose = (view: any, player: Client) => unknown
const firstMove: Choose = (view) => view.legalMoves[0]

/** Makes a move, by default the first, through the API, turn after turn, until the view fits or the game ends. */
export async function fastForward(
  pages: Page[],
  id: string,
  until = (view: any) => !view,
  choose = firstMove,
) {
  const players = await Promise.all(pages.map(programOf))
  const seats: Client[] = []
  let mover: Client | undefined
  for (let asked = 0; ;) {
    const player = mover ?? players[asked++ % players.length]!
    const view = await ok(player.get(`/games/${id}`))
    seats[view.you] = player
    mover = undefined
    if (view.status !== 'playing' || until(view)) return view
    const move = view.legalMoves.length > 0 && (await choose(view, player))
    if (move) {
      const after = await ok(player.post(`/games/${id}/moves`, { version: view.version, move }))
      mover = seats[after.turn]
    } else if (view.players[view.turn].bot) await pages[0]!.waitForTimeout(50)
  }
}
