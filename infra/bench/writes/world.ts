import { LIMITS, type Group, type Season, type View } from '@nobunaga/protocol'
import { ok, signUp, Client } from '../../../apps/server/test/support/client.ts'
import { secretOf } from '../../../apps/server/test/support/mailbox.ts'
import { pushKeys } from '../../../apps/server/test/support/receiver.ts'
import { startGame, type TestGame } from '../../../apps/server/test/support/table.ts'
import { times } from '../figures.ts'
import type { Rig } from './rig.ts'

/** Running games have no limit. This is as many as one socket can watch. */
const RUNNING_GAMES = LIMITS.watchedGames
/** Left free for the tables that the cases open. */
const SPARE_TABLES = 40

export const EMAIL = 'player@example.org'

/** One account at the limits, and the people around it. */
export class World {
  private groupsTaken = 0

  private constructor(
    readonly rig: Rig,
    readonly player: Client,
    /** They are in all of the player's groups. */
    readonly friends: readonly Client[],
    private readonly groups: readonly { id: string; season: string }[],
  ) {}

  static async build(rig: Rig): Promise<World> {
    const player = await signUp(rig.url, 'Player')
    const friends = await times(LIMITS.groupMembers - 1, (n) => signUp(rig.url, `Friend ${n}`))
    const groups = []
    while (groups.length < LIMITS.groupsOfUser) groups.push(await fullGroup(player, friends))
    const world = new World(rig, player, friends, groups)

    const { id, version } = await (await world.game()).view()
    await rig.control('copy', id, version, RUNNING_GAMES - groups.length - 1)
    await times(LIMITS.openTables - SPARE_TABLES, () => world.table())
    for (let n = 1; n < LIMITS.blocks; n++)
      await ok(player.put(`/me/blocks/${(await world.stranger()).id}`))
    await rig.settle()

    await ok(player.put('/me/webhook', { url: world.hook() }))
    await ok(player.post('/email-confirmations', { token: await world.mailedToken(EMAIL) }))
    for (let n = 0; n < LIMITS.pushDevices; n++) {
      const browser = await world.otherBrowser()
      await ok(browser.put('/me/push', { endpoint: world.hook(), keys: pushKeys() }))
    }
    return world
  }

  get friend(): Client {
    return this.friends[0] as Client
  }

  /** A full group with a full season, which no other case has touched. */
  group(): { id: string; season: string } {
    const group = this.groups[this.groupsTaken++]
    if (!group) throw new Error('The cases have used up the groups')
    return group
  }

  stranger(): Promise<Client> {
    return signUp(this.rig.url, 'Stranger')
  }

  /** An open table of the player's. */
  table(options: object = {}): Promise<View> {
    return ok(this.player.post('/games', { seats: 5, ...options }))
  }

  /** A running game of five, with the player in it. */
  game(options: object = {}): Promise<TestGame> {
    return startGame(this.rig.url, [this.player, ...this.friends.slice(0, 4)], options)
  }

  hook(): string {
    return this.rig.receiver.open().url
  }

  async signInSecret(): Promise<string> {
    return secretOf((await ok(this.player.post('/me/sign-in-link'))).url)
  }

  async otherBrowser(): Promise<Client> {
    const { token } = await ok(this.player.post('/sign-ins', { secret: await this.signInSecret() }))
    return new Client(this.rig.url, token)
  }

  /** Gives the player's address, and reads the mail that asks to confirm it. */
  async mailedToken(email: string): Promise<string> {
    await ok(this.player.put('/me/email', { email }))
    await this.rig.control('drain')
    return secretOf(this.rig.mailbox.to(email).at(-1).link)
  }
}

async function fullGroup(
  admin: Client,
  friends: readonly Client[],
): Promise<{ id: string; season: string }> {
  const { id, invite }: Group = await ok(admin.post('/groups', { name: 'Friends' }))
  await Promise.all(friends.map((friend) => ok(friend.post(`/groups/${id}/join`, { invite }))))
  const season: Season = await ok(
    admin.post(`/groups/${id}/seasons`, { games: LIMITS.seasonGames }),
  )
  return { id, season: season.id }
}
