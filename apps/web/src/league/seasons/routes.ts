import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/groups/:id/seasons/new',
    component: () => import('./NewSeasonPage.vue'),
    props: true,
    meta: { areas: ['pace', 'options', 'seasons', 'values'] },
  },
  {
    path: '/groups/:id/seasons/:season',
    component: () => import('./SeasonPage.vue'),
    props: true,
    meta: { areas: ['clubs', 'options', 'seasons'] },
  },
] satisfies RouteRecordRaw[]
