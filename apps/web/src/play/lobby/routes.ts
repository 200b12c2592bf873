import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/new',
    component: () => import('./NewTablePage.vue'),
    meta: { areas: ['groups', 'invitations', 'options', 'pace', 'values'] },
  },
] satisfies RouteRecordRaw[]
