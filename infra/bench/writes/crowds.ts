// Work that many games cause together.
import type { ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { ok, type Client } from '../../../apps/server/test/support/client.ts'
import { formGroup } from '../../../apps/server/test/support/season.ts'
import { people, startGame } from '../../../apps/server/test/support/table.ts'
import { nextWeek } from './cases/availability.ts'
import type { Rig } from './rig.ts'
import type { World } from './world.ts'

const ENDING_GAMES = 1960
const NOTICES = 234
const NOTICE_DELAY_MS = 60_000
const WAIT_MS = 5000

type Hook = ReturnType<Rig['receiver']['open']>

/** Gives a new player a webhook, for which so many notices will be due in a minute. */
async function backlog(rig: Rig): Promise<Hook> {
  await rig.settle()
  const { player, view } = await (await startGame(rig.url, await people(rig.url, 2))).turn()
  const hook = rig.receiver.open()
  await ok(player.put('/me/webhook', { url: hook.url }))
  await rig.control('copy', view.id, view.version, NOTICES - 1)
  return hook
}

function requireAllSent(hook: Hook): void {
  const { length } = hook.requests()
  if (length < NOTICES) throw new Error(`Only ${length} of ${NOTICES} notices went out`)
}

/** Each resolves to its CPU time. */
export const CROWDS: Record<string, (world: World) => Promise<number>> = {
  'No write': ({ rig }) => rig.costOf(() => Promise.resolve()),

  'No write for 5 s': async ({ rig }) => {
    await rig.settle()
    return rig.cpuMsOf(() => sleep(WAIT_MS))
  },

  [`${NOTICES} notices wait 5 s for a stalled receiver`]: async ({ rig }) => {
    const hook = await backlog(rig)
    const held: ServerResponse[] = []
    hook.answerBy((response) => held.push(response))
    await rig.control('skip', NOTICE_DELAY_MS)
    while (await rig.control('isAnyJobDue')) await sleep(100)
    const cost = await rig.cpuMsOf(() => sleep(WAIT_MS))
    hook.answer(204)
    for (const response of held) response.end()
    await rig.settle()
    requireAllSent(hook)
    return cost
  },

  [`${NOTICES} notices go to a receiver that takes 0.1 s for each`]: async ({ rig }) => {
    const hook = await backlog(rig)
    hook.answerBy((response) => setTimeout(() => response.end(), 100))
    const cost = await rig.cpuMsOf(() => rig.settle())
    requireAllSent(hook)
    return cost
  },

  [`${NOTICES} notices fail at a receiver that is down`]: async ({ rig }) => {
    const hook = await backlog(rig)
    hook.answer(503)
    const cost = await rig.cpuMsOf(() => rig.settle())
    requireAllSent(hook)
    hook.answer(204)
    await rig.settle()
    return cost
  },

  'A holiday on which the stand-in plays': async ({ rig, player }) => {
    const holiday = { until: nextWeek(), standIn: true }
    const cost = await rig.costOf(() => ok(player.put('/me/away', holiday)))
    await ok(player.delete('/me/away'))
    return cost
  },

  [`${ENDING_GAMES} games of a group end together`]: async ({ rig }) => {
    const { id: group, members, path } = await formGroup(rig.url, 2)
    const game = await startGame(rig.url, members, { group })
    let version = 0
    await game.playUntil((view) => void (version = view.version))
    const copies = await rig.control('copy', game.id, version, ENDING_GAMES)
    const cost = await rig.costOf(() => rig.control('catchUp', game.id, version, copies))
    const admin = members[0] as Client
    const rated = await ok(admin.get(`${path}/members/${admin.id}/ratings`))
    if (rated.games <= ENDING_GAMES) throw new Error('Not all the games were rated')
    return cost
  },
}
