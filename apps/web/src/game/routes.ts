import type { RouteRecordRaw } from 'vue-router'

export default [
  { path: '/games/:id', component: () => import('./GameRoute.vue'), props: true },
] satisfies RouteRecordRaw[]
