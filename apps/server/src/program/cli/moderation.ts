import type { Command } from 'commander'
import type { runOnHost } from './host.ts'

const PLAYER = 'a player’s id, or a name that only one player has'
const GAME = 'the id in the game’s address'
const CHAT = 'the id in a game’s or a group’s address'

/** The commands with which a host lets people in, and keeps them out. */
export function addModeration(program: Command, onHost: typeof runOnHost): void {
  program
    .command('players')
    .description('list players with their ids')
    .argument('[search]', 'part of a name')
    .option('--game <id>', 'only the players of one game')
    .action((search: string | undefined, options: { game?: string }) =>
      onHost('players', { search, ...options }),
    )

  program
    .command('add-player')
    .description('make an account and print its sign-in link, also when SIGN_UP=closed')
    .argument('<name>')
    .action((name: string) => onHost('addPlayer', { name }))

  program
    .command('ban')
    .description('sign a player out for good, and give their seats to the stand-in')
    .argument('<user>', PLAYER)
    .option('--erase', 'also erase the account, its name and its messages; cannot be undone')
    .action((user: string, options: { erase?: boolean }) => onHost('ban', { user, ...options }))

  program
    .command('unban')
    .description('let a banned player sign in again')
    .argument('<user>', PLAYER)
    .action((user: string) => onHost('unban', { user }))

  program
    .command('add-moderator')
    .description('let a player answer reports: delete what was reported, ban and unban')
    .argument('<user>', PLAYER)
    .action((user: string) => onHost('setModerator', { user, is: true }))

  program
    .command('remove-moderator')
    .description('take that right away')
    .argument('<user>', PLAYER)
    .action((user: string) => onHost('setModerator', { user, is: false }))

  program
    .command('messages')
    .description('print a game’s or a group’s chat, with the number of each message')
    .argument('<chat>', CHAT)
    .action((chat: string) => onHost('messages', { chat }))

  program
    .command('delete-message')
    .description('delete a message from a chat')
    .argument('<chat>', CHAT)
    .argument('<number>')
    .action((chat: string, number: string) => onHost('deleteMessage', { chat, number }))

  program
    .command('delete-title')
    .description('delete a table’s title')
    .argument('<game>', GAME)
    .action((game: string) => onHost('deleteTitle', { game }))
}
