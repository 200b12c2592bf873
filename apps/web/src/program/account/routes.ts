import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/account',
    component: () => import('./AccountPage.vue'),
    meta: { areas: ['account', 'channels', 'invitations', 'availability'] },
  },
] satisfies RouteRecordRaw[]
