import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/',
    component: () => import('./HomePage.vue'),
    meta: {
      areas: [
        'availability',
        'deals',
        'invitations',
        'ladder',
        'match',
        'mistakes',
        'options',
        'puzzles',
      ],
      reads: ['GET /me/games?limit=20', 'GET /me/games?turn=mine&limit=1'],
    },
  },
  { path: '/:unknown(.*)*', component: () => import('./NotFoundPage.vue') },
] satisfies RouteRecordRaw[]
