import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/groups',
    component: () => import('./GroupsPage.vue'),
    meta: { areas: ['groups', 'seasons'] },
  },
  {
    path: '/groups/:id',
    component: () => import('./GroupPage.vue'),
    props: true,
    meta: {
      areas: [
        'clubs',
        'availability',
        'groups',
        'history',
        'invitations',
        'options',
        'puzzles',
        'ratings',
        'records',
        'seasons',
      ],
      reads: [
        'GET /groups/:id',
        'GET /groups/:id/games?status=under-way&limit=10',
        'GET /groups/:id/seasons',
      ],
    },
  },
] satisfies RouteRecordRaw[]
