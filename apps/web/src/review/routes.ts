import type { RouteMeta, RouteRecordRaw } from 'vue-router'

const review: RouteMeta = {
  areas: ['advice', 'lobby', 'mistakes', 'options', 'pace', 'records', 'review', 'room'],
}
const history: RouteMeta = {
  areas: ['faults', 'history', 'lobby', 'options', 'records', 'ratings'],
}

export default [
  {
    path: '/games/:id/review',
    component: () => import('./ReviewPage.vue'),
    props: true,
    meta: review,
  },
  { path: '/sample', component: () => import('./SamplePage.vue'), meta: review },
  { path: '/import', component: () => import('./records/ImportPage.vue'), meta: history },
  { path: '/history', component: () => import('./history/HistoryPage.vue'), meta: history },
] satisfies RouteRecordRaw[]
