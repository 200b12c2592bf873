import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/groups/:id',
    component: () => import('./GroupPage.vue'),
    props: true,
    meta: { areas: ['groups', 'history', 'lobby', 'options', 'puzzles', 'ratings', 'seasons'] },
  },
] satisfies RouteRecordRaw[]
