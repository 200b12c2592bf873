import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/games/:id',
    component: () => import('./GamePage.vue'),
    props: true,
    meta: {
      board: true,
      reads: ['GET /games/:id', 'GET /games/:id/record', 'GET /games/:id/seen'],
    },
  },
] satisfies RouteRecordRaw[]
