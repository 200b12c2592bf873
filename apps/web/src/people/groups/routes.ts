import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/groups/new',
    component: () => import('./NewGroupPage.vue'),
    meta: { areas: ['groups'] },
  },
] satisfies RouteRecordRaw[]
