import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/history',
    component: () => import('./HistoryPage.vue'),
    meta: { areas: ['history', 'options', 'records', 'ratings'] },
  },
] satisfies RouteRecordRaw[]
