import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/score',
    component: () => import('./score/ScorePage.vue'),
    meta: { areas: ['score', 'lobby', 'options', 'records', 'values', 'pace'], serverless: true },
  },
  {
    path: '/import',
    component: () => import('./ImportPage.vue'),
    meta: { areas: ['faults', 'history', 'lobby', 'options', 'ratings', 'records'] },
  },
  {
    path: '/import/format',
    component: () => import('./FormatPage.vue'),
    meta: { areas: ['lobby', 'options', 'records'], serverless: true },
  },
] satisfies RouteRecordRaw[]
