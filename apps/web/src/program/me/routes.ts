import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/me',
    component: () => import('./MePage.vue'),
    meta: {
      areas: [
        'advice',
        'history',
        'mistakes',
        'moderation',
        'options',
        'ratings',
        'records',
        'review',
      ],
    },
  },
  { path: '/history', redirect: '/me' },
  { path: '/progress', redirect: '/me' },
] satisfies RouteRecordRaw[]
