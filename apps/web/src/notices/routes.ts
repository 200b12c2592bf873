import type { RouteRecordRaw } from 'vue-router'

const page = {
  component: () => import('./MailLinkPage.vue'),
  meta: { areas: ['channels'] as const },
}

export default [
  { path: '/confirm-email', props: { task: 'confirm' }, ...page },
  { path: '/unsubscribe', props: { task: 'unsubscribe' }, ...page },
] satisfies RouteRecordRaw[]
