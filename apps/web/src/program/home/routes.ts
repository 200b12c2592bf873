import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/',
    component: () => import('./HomePage.vue'),
    meta: {
      areas: ['availability', 'invitations', 'ladder', 'mistakes', 'options', 'puzzles'],
    },
  },
  { path: '/:unknown(.*)*', component: () => import('./NotFoundPage.vue') },
] satisfies RouteRecordRaw[]
