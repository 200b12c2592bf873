import type { RouteMeta, RouteRecordRaw } from 'vue-router'

const meta: RouteMeta = { areas: ['advice', 'mistakes', 'review'], board: true }

export default [
  { path: '/mistakes', component: () => import('./DuePage.vue'), meta },
  { path: '/games/:id/mistakes', component: () => import('./GamePage.vue'), props: true, meta },
] satisfies RouteRecordRaw[]
