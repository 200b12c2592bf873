import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/',
    component: () => import('./HomePage.vue'),
    meta: { areas: ['groups', 'ladder', 'lobby', 'options'] },
  },
  { path: '/:unknown(.*)*', component: () => import('./NotFoundPage.vue') },
] satisfies RouteRecordRaw[]
