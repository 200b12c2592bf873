// A file costs a slow link its headers and a share of a round trip, and small ones compress badly.
import type { Area } from '@nobunaga/words'
import type { Rolldown } from 'vite'
import { COMMON_AREAS } from '../src/base/words/areas.ts'

type Group = Rolldown.CodeSplittingGroup
type Graph = Rolldown.ChunkingContext

const MAIN = '/program/app/main.ts'
const HOME = '/program/home/HomePage.vue'
const GAME = '/play/games/GamePage.vue'
const TALK = '/play/chat/TableTalk.vue'

/** Areas of text that travel in one file for each language. Any other has its own. */
const TEXTS: Record<string, readonly Area[]> = {
  texts: COMMON_AREAS,
  'home-texts': ['availability', 'invitations', 'ladder', 'mistakes', 'puzzles'],
  'table-texts': ['options', 'pace', 'ratings', 'records', 'values'],
  'group-texts': ['groups', 'history', 'seasons'],
  'review-texts': ['advice', 'review', 'room', 'together'],
}

/** The language and the area of a module of texts. */
export function textsIn(id: string): { language: string; area: string } | undefined {
  const [, language, area] = /\/texts\/([\w-]+)\/([\w-]+)\.ts$/.exec(id) ?? []
  return language && area ? { language, area } : undefined
}

function textsChunk(id: string): string | null {
  const texts = textsIn(id)
  const name = Object.keys(TEXTS).find((one) => TEXTS[one]?.some((area) => area === texts?.area))
  return name ? `${name}-${texts?.language}` : null
}

/** Whether one of these files imports the module, directly or not, and not on demand. */
function isNeededBy(files: readonly string[], id: string, graph: Graph): boolean {
  const importers = new Set([id])
  for (const one of importers)
    for (const importer of graph.getModuleInfo(one)?.importers ?? []) importers.add(importer)
  return [...importers].some((importer) => files.some((file) => importer.endsWith(file)))
}

/** Nearly every page draws cards. One large file also keeps a link full while the small ones come. */
function frameChunk(id: string, graph: Graph): string | null {
  const users = /\/src\/(base|board)\//.test(id) ? [MAIN, GAME, TALK, HOME] : [MAIN]
  return isNeededBy(users, id, graph) ? 'frame' : null
}

/** One file for all that a page needs and has in common with other pages or parts. */
function sharedBy(page: string, name: string): Group {
  return {
    debugName: name,
    minShareCount: 2,
    name: (id, graph) => (isNeededBy([page], id, graph) ? name : null),
  }
}

/** A module goes with the first group that names it, or names something that imports it. */
export const GROUPS: Group[] = [
  { name: textsChunk, debugName: 'texts' },
  { name: frameChunk, debugName: 'frame' },
  sharedBy(GAME, 'play'),
  { name: 'chat', test: /\/src\/play\/chat\/(?!MoveChat|merge)/ },
  sharedBy(HOME, 'lists'),
  sharedBy('/study/review/ReviewPage.vue', 'study'),
  sharedBy('/program/group/GroupPage.vue', 'league'),
]
