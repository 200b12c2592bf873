#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander'
import { VERSION } from '../../base/version.ts'
import type { runOnHost } from './host.ts'
import { addModeration } from './moderation.ts'

// Each command loads on demand, so that reading a record does not start a server's worth of code.
const program = new Command('nobunaga')
  .description('Play the card game NOBUNAGA over days, and study finished games.')
  .version(VERSION)
  .showHelpAfterError('(--help lists the commands and options)')

program
  .command('serve')
  .description('serve the API and the web app from one port')
  .option('--lan', 'listen on the local network, and print an address and a QR code')
  .addHelpText(
    'after',
    '\nSettings come from the environment, or from .env in this folder: HOST, PORT, PUBLIC_URL, DATABASE_URL, DATA_DIR and more.',
  )
  .action(async (options: { lan?: boolean }) => (await import('./serve.ts')).serve(options))

program
  .command('replay')
  .description('replay records, and print how each game ended')
  .argument('<file...>', 'a record, or - for standard input')
  .option('--json', 'print a line of JSON for each file')
  .action(async (files: string[], options: object) =>
    (await import('./replay.ts')).replay(files, options),
  )

program
  .command('analyse')
  .alias('analyze')
  .description('judge the choices at a position, or review a finished game')
  .argument('<file...>', 'a record, or - for standard input')
  .option('--at <n>', 'the position after n moves (default: all of them)', (text) => {
    if (/^\d{1,9}$/.test(text)) return Number(text)
    throw new InvalidArgumentError('Give a number of moves, from 0.')
  })
  .addOption(new Option('--review', 'review the whole game, also with --json').conflicts('at'))
  .option('--json', 'print a line of JSON for each file')
  .action(async (files: string[], options: object) =>
    (await import('./analyse.ts')).analyse(files, options),
  )

/** For a command that needs the database. `host-commands.ts` lists them. */
const onHost: typeof runOnHost = async (name, args) =>
  (await import('./host.ts')).runOnHost(name, args)

program
  .command('backup')
  .description('write all data to one file, also while the server runs')
  .argument('<file>', 'or - for standard output')
  .action(async (file: string) => (await import('./backup.ts')).backup(file))

program
  .command('restore')
  .description('read a backup into a database that has no users or games')
  .argument('<file>', 'or - for standard input')
  .option(
    '--log <file>',
    'a further log of erasures and bans to apply; may be repeated',
    (file: string, files: string[] = []) => [...files, file],
  )
  .option('--without-log', 'go on although the backup’s own account log is not here')
  .action(async (file: string, options: object) =>
    (await import('./restore.ts')).restore(file, options),
  )

program
  .command('verify')
  .description('fold every game, and compare the outcome with the read models')
  .option('--repair', 'rebuild the read models that differ')
  .action(({ repair = false }: { repair?: boolean }) => onHost('verify', { repair }))

program
  .command('sign-in-links')
  .description('print links that sign players in, each once and within 14 days')
  .argument('[user]', 'a player’s name or id')
  .option('--game <id>', 'for the players of one game')
  .option('--all', 'for every player, as after a move to a new PUBLIC_URL')
  .action((user: string | undefined, options: { game?: string; all?: boolean }) =>
    onHost('signInLinks', { user, ...options }),
  )

addModeration(program, onHost)

try {
  await program.parseAsync()
} catch (error) {
  const { explain } = await import('./failure.ts')
  // An error's other fields may hold a password.
  console.error(explain(error) ?? (error instanceof Error ? error.stack : error))
  process.exitCode = 1
}
