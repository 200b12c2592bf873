import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/account',
    component: () => import('./AccountPage.vue'),
    meta: { areas: ['account', 'invitations', 'availability'] },
  },
] satisfies RouteRecordRaw[]
