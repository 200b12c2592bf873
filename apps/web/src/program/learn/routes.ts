import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/learn',
    component: () => import('./LearnPage.vue'),
    meta: { areas: ['learn', 'puzzles'], serverless: true },
  },
] satisfies RouteRecordRaw[]
