import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/ladder',
    component: () => import('./LadderPage.vue'),
    meta: { areas: ['ladder', 'options'] },
  },
] satisfies RouteRecordRaw[]
