import { expect, test } from 'vitest'
import { createMemoryHistory, createRouter, type RouteRecordRaw } from 'vue-router'
import { placeOf } from '../../src/program/app/places.ts'

/** Every address of a release, with the page that it leads to and that page's place. */
const RELEASED = [
  ['/', 'home/HomePage', 'play'],
  ['/new', 'lobby/NewTablePage', 'play'],
  ['/ladder', 'ladder/LadderPage', 'play'],
  ['/score', 'score/ScorePage', 'play'],
  ['/games/1?invite=a', 'games/GamePage', 'play'],
  ['/games/1/review?move=3', 'review/ReviewPage', 'play'],
  ['/games/1/mistakes', 'mistakes/GamePage', 'play'],
  ['/games/1/rules', 'learn/RulesPage', 'play'],
  ['/learn', 'learn/LearnPage', 'learn'],
  ['/learn/game', 'learn/TutorialPage', 'learn'],
  ['/rules', 'learn/RulesPage', 'learn'],
  ['/advice#order', 'advice/AdvicePage', 'learn'],
  ['/sample', 'review/SamplePage', 'learn'],
  ['/puzzles', 'puzzles/PuzzlesPage', 'learn'],
  ['/puzzles/a', 'puzzles/PuzzlePage', 'learn'],
  ['/groups/new', 'groups/NewGroupPage', 'groups'],
  ['/groups/1?invite=a', 'group/GroupPage', 'groups'],
  ['/groups/1/seasons/new', 'seasons/NewSeasonPage', 'groups'],
  ['/groups/1/seasons/2', 'seasons/SeasonPage', 'groups'],
  ['/history?with=1&result=won', 'me/MePage', 'me'],
  ['/progress', 'me/MePage', 'me'],
  ['/mistakes', 'mistakes/DuePage', 'me'],
  ['/import', 'records/ImportPage', 'me'],
  ['/import/format', 'records/FormatPage', 'me'],
  ['/account', 'account/AccountPage', 'me'],
  ['/sign-in#secret', 'accounts/SignInPage', 'me'],
  ['/confirm-email#secret', 'notices/MailLinkPage', undefined],
  ['/unsubscribe#secret', 'notices/MailLinkPage', undefined],
] as const

const folders = import.meta.glob<RouteRecordRaw[]>('../../src/**/routes.ts', {
  eager: true,
  import: 'default',
})
// No page is loaded: each stands as the text of its import.
const routes = Object.values(folders)
  .flat()
  .map((route: any) => ({ ...route, component: route.component && { name: `${route.component}` } }))

test.each(RELEASED)('%s leads to %s', async (address, page, place) => {
  const router = createRouter({ history: createMemoryHistory(), routes })
  await router.push(address)
  const { matched, path, fullPath } = router.currentRoute.value
  expect(matched[0]?.components?.default?.name).toContain(`/${page}.vue`)
  expect(placeOf(path)).toBe(place)
  expect(fullPath.slice(path.length)).toBe(address.replace(/^[^?#]*/, ''))
})
