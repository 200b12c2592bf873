import { dirname, join, relative, resolve, sep } from 'node:path'

/**
 * Each folder's parts, from the ground floor up. A part imports only from the floors below its own.
 * Files that lie in such a folder itself stand above all its floors, unless they are listed.
 */
const FLOORS = {
  'apps/server/src': [
    ['base', 'table'],
    ['people'],
    ['play'],
    ['study', 'notices'],
    ['league'],
    ['program'],
  ],
  'apps/server/src/base': [
    ['settings.ts', 'version.ts'],
    ['db', 'http'],
    ['jobs', 'live'],
  ],
  'apps/server/src/table': [['model'], ['clocks'], ['seats'], ['turns'], ['leaving']],
  'apps/server/src/people': [['accounts'], ['groups']],
  'apps/server/src/play': [
    ['games'],
    ['availability'],
    ['bots', 'chat', 'claims', 'codes', 'lists', 'picture', 'sockets'],
    ['matches'],
  ],
  'apps/server/src/study': [
    ['deals'],
    ['ladder', 'puzzles', 'records', 'review', 'together'],
    ['mistakes'],
  ],
  'apps/server/src/league': [['programs', 'ratings', 'seasons'], ['clubs']],
  'apps/server/src/program': [['hosting'], ['moderation'], ['data'], ['app'], ['cli']],

  // The app's notices are controls that other pages show, so they lie lower than the server's.
  'apps/web/src': [
    ['base'],
    ['board', 'notices'],
    ['people'],
    ['play'],
    ['study'],
    ['league'],
    ['program'],
  ],
  'apps/web/src/base': [['words'], ['ui'], ['api']],
  'apps/web/src/people': [['accounts'], ['groups']],
  'apps/web/src/play': [
    ['unsent'],
    ['availability', 'chat', 'claims', 'lists', 'sealing', 'teaching'],
    ['lobby'],
    ['games'],
    ['history', 'television'],
  ],
  'apps/web/src/study': [
    ['deals', 'ladder', 'learn'],
    ['records'],
    ['review'],
    ['mistakes', 'puzzles'],
  ],
  'apps/web/src/league': [['publicity'], ['programs', 'ratings', 'seasons'], ['clubs']],
  'apps/web/src/program': [
    ['account', 'home', 'learn', 'me', 'moderation', 'pwa'],
    ['group'],
    ['app'],
  ],
}

const ROOT = join(import.meta.dirname, '../..')

const partsOf = (path) => relative(ROOT, path).split(sep)

/** Why one file may not import another, if it may not. It is decided where their paths part. */
function objection(from, to) {
  const depth = from.findIndex((part, n) => part !== to[n])
  const folder = from.slice(0, depth).join('/')
  const floors = FLOORS[folder]
  if (!floors) return null

  const floorOf = (path) => {
    const listed = floors.findIndex((floor) => floor.includes(path[depth]))
    return listed < 0 && depth === path.length - 1 ? Infinity : listed
  }
  const unlisted = [from, to].find((path) => floorOf(path) < 0)
  if (unlisted) return `Give ${folder}/${unlisted[depth]} a floor in scripts/lint/wings.js.`
  if (floorOf(from) === Infinity || floorOf(to) < floorOf(from)) return null
  return `${from[depth]} imports only from the floors below it, and ${to[depth]} is on none of them.`
}

/** A lint rule. Imports of types and those on demand count too. */
export const wings = {
  meta: { type: 'problem' },
  create({ filename, report }) {
    function check({ source }) {
      if (!source?.value?.startsWith('.')) return
      const target = resolve(dirname(filename), source.value)
      const message = objection(partsOf(filename), partsOf(target))
      if (message) report({ node: source, message })
    }
    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check,
    }
  },
}
