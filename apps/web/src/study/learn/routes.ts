import type { RouteRecordRaw } from 'vue-router'

export default [
  {
    path: '/learn/game',
    component: () => import('./TutorialPage.vue'),
    meta: { areas: ['learn'], serverless: true, board: true },
  },
  {
    path: '/rules',
    component: () => import('./RulesPage.vue'),
    meta: { areas: ['rules', 'values'], serverless: true },
  },
  {
    path: '/advice',
    component: () => import('./advice/AdvicePage.vue'),
    meta: { areas: ['advice'], serverless: true },
  },
  {
    path: '/games/:id/rules',
    component: () => import('./RulesPage.vue'),
    props: true,
    meta: { areas: ['rules', 'values'] },
  },
] satisfies RouteRecordRaw[]
