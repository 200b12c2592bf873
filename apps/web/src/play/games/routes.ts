import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/games/:id',
    component: () => import('./GamePage.vue'),
    props: true,
    meta: { board: true },
  },
] satisfies RouteRecordRaw[]
