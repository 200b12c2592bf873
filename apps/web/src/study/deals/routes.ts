import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/deal/:day(\\d{4}-\\d{2}-\\d{2})?',
    component: () => import('./DealPage.vue'),
    props: true,
    meta: { areas: ['deals', 'parted'] },
  },
  {
    path: '/challenge/:id/:seat(\\d)',
    component: () => import('./ChallengePage.vue'),
    props: ({ params }) => ({ id: params.id, seat: Number(params.seat) }),
    meta: { areas: ['deals', 'parted'] },
  },
] satisfies RouteRecordRaw[]
