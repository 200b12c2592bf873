import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/deal/:day(\\d{4}-\\d{2}-\\d{2})?',
    component: () => import('./DealPage.vue'),
    props: true,
    meta: { areas: ['deals'] },
  },
] satisfies RouteRecordRaw[]
