import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/',
    component: () => import('./HomePage.vue'),
    meta: {
      areas: ['availability', 'groups', 'invitations', 'ladder', 'mistakes', 'options'],
    },
  },
  { path: '/:unknown(.*)*', component: () => import('./NotFoundPage.vue') },
] satisfies RouteRecordRaw[]
