import type { RouteMeta, RouteRecordRaw } from 'vue-router'

const meta: RouteMeta = {
  areas: [
    'advice',
    'mistakes',
    'options',
    'pace',
    'ratings',
    'records',
    'review',
    'room',
    'together',
  ],
  board: true,
}

export default [
  {
    path: '/games/:id/review',
    component: () => import('./ReviewPage.vue'),
    props: true,
    meta: { ...meta, reads: ['GET /games/:id', 'GET /games/:id/record', 'GET /games/:id/review'] },
  },
  {
    path: '/games/:id/beside/:other',
    component: () => import('./parted/PartedPage.vue'),
    props: true,
    meta: { areas: ['deals', 'parted'] },
  },
  { path: '/sample', component: () => import('./SamplePage.vue'), meta },
] satisfies RouteRecordRaw[]
