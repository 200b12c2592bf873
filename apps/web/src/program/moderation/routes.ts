import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/reports',
    component: () => import('./ReportsPage.vue'),
    meta: { areas: ['moderation'] },
  },
] satisfies RouteRecordRaw[]
