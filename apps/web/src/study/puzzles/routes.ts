import type { RouteRecordRaw } from 'vue-router'

export default [
  { path: '/puzzles', component: () => import('./PuzzlesPage.vue'), meta: { areas: ['puzzles'] } },
  {
    path: '/puzzles/:id',
    component: () => import('./PuzzlePage.vue'),
    props: true,
    meta: { areas: ['advice', 'options', 'puzzles', 'review'], board: true },
  },
] satisfies RouteRecordRaw[]
