import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/clubs/:id',
    component: () => import('./ClubPage.vue'),
    props: true,
    meta: { areas: ['clubs', 'seasons'] },
  },
] satisfies RouteRecordRaw[]
