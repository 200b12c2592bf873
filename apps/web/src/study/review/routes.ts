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
    meta,
  },
  { path: '/sample', component: () => import('./SamplePage.vue'), meta },
] satisfies RouteRecordRaw[]
