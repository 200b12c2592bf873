import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/new',
    component: () => import('./NewTablePage.vue'),
    meta: { areas: ['invitations', 'lobby', 'options', 'pace', 'values'] },
  },
] satisfies RouteRecordRaw[]
