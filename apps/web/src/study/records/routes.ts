import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/score',
    component: () => import('./score/ScorePage.vue'),
    meta: {
      areas: ['score', 'options', 'records', 'values', 'pace'],
      serverless: true,
      board: true,
    },
  },
  {
    path: '/import',
    component: () => import('./ImportPage.vue'),
    meta: { areas: ['faults', 'history', 'options', 'ratings', 'records'] },
  },
  {
    path: '/import/format',
    component: () => import('./FormatPage.vue'),
    meta: { areas: ['options', 'records'], serverless: true },
  },
] satisfies RouteRecordRaw[]
