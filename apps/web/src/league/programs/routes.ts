import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/programs',
    component: () => import('./ProgramsPage.vue'),
    meta: { areas: ['programs'] },
  },
] satisfies RouteRecordRaw[]
