import type { RouteMeta, RouteRecordRaw } from 'vue-router'

const meta: RouteMeta = { areas: ['account', 'invitations', 'notices', 'rest'] }

export default [
  { path: '/account', component: () => import('./AccountPage.vue'), meta },
  { path: '/sign-in', component: () => import('./SignInPage.vue'), meta },
] satisfies RouteRecordRaw[]
