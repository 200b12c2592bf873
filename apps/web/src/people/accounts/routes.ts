import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/sign-in',
    component: () => import('./SignInPage.vue'),
    meta: { areas: ['account', 'channels'] },
  },
] satisfies RouteRecordRaw[]
