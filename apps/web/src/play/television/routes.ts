import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/join',
    component: () => import('./JoinPage.vue'),
    meta: { areas: ['invitations', 'options', 'television'] },
  },
  {
    path: '/games/:id/screen',
    component: () => import('./TelevisionPage.vue'),
    props: true,
    meta: { bare: true, board: true, areas: ['invitations', 'options', 'television'] },
  },
] satisfies RouteRecordRaw[]
