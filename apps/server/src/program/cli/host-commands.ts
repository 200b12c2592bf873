import type { Services } from '../app/services.ts'
import { backupTo } from './backup-to.ts'
import { deleteMessage, deleteTitle, messages } from './messages.ts'
import { addPlayer, ban, players, setModerator, unban } from './players.ts'
import { signInLinks } from './sign-in-links.ts'
import type { Terminal } from './terminal.ts'
import { verify } from './verify.ts'

/**
 * Runs in the server if one holds the embedded database, else in the command's own process. So its
 * arguments are JSON, and it speaks only through the terminal. It refuses by throwing a `Failure`.
 */
export type HostCommand<Args> = (
  services: Services,
  args: Args,
  terminal: Terminal,
) => Promise<void>

export const HOST_COMMANDS = {
  addPlayer,
  backup: backupTo,
  ban,
  deleteMessage,
  deleteTitle,
  messages,
  players,
  setModerator,
  signInLinks,
  unban,
  verify,
} satisfies Record<string, HostCommand<never>>

export type HostCommands = typeof HOST_COMMANDS

export interface Call {
  readonly name: keyof HostCommands
  readonly args: unknown
}

export function perform(
  { name, args }: Call,
  services: Services,
  terminal: Terminal,
): Promise<void> {
  return (HOST_COMMANDS[name] as HostCommand<unknown>)(services, args, terminal)
}
