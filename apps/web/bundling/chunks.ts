// A file costs a slow link its headers and a share of a round trip, and small ones compress badly.
import type { Area } from '@nobunaga/words'
import type { Rolldown } from 'vite'
import { COMMON_AREAS } from '../src/base/words/areas.ts'

type Group = Rolldown.CodeSplittingGroup

/** Areas of text that travel in one file for each language. Any other has its own. */
const TEXTS: Record<string, readonly Area[]> = {
  texts: COMMON_AREAS,
  'home-texts': ['availability', 'invitations', 'ladder', 'mistakes', 'puzzles'],
  'table-texts': ['options', 'pace', 'ratings', 'records', 'values'],
  'group-texts': ['groups', 'history', 'seasons'],
  'review-texts': ['advice', 'review', 'room'],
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

/** One file for all that a page imports and has in common with other pages or parts. */
function sharedBy(page: string, name: string): Group {
  return {
    debugName: name,
    minShareCount: 2,
    name(id, graph) {
      const importers = new Set([id])
      for (const one of importers)
        for (const importer of graph.getModuleInfo(one)?.importers ?? []) importers.add(importer)
      return [...importers].some((importer) => importer.endsWith(page)) ? name : null
    },
  }
}

/** A module goes with the first group that names it, or names something that imports it. */
export const GROUPS: Group[] = [
  { name: textsChunk, debugName: 'texts' },
  { name: 'frame', test: /\/src\/(base\/(?!ui\/UiQr)|program\/app\/(?!main))/ },
  { name: 'board', test: /\/src\/board\/(?!TableArt|art\/ScreenPainting)/ },
  { name: 'chat', test: /\/src\/play\/chat\/(?!MoveChat|merge)/ },
  sharedBy('/play/games/GamePage.vue', 'play'),
  sharedBy('/program/home/HomePage.vue', 'lists'),
  sharedBy('/study/review/ReviewPage.vue', 'study'),
  sharedBy('/program/group/GroupPage.vue', 'league'),
]
