<script setup lang="ts">
import { computed, ref } from 'vue'
import { useSession } from '../../base/api/session.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiChoices from '../../base/ui/UiChoices.vue'
import { t } from '../../base/words/i18n.ts'
import MembersOnly from '../../people/accounts/MembersOnly.vue'
import ActLog from './ActLog.vue'
import ReportList from './ReportList.vue'

const PARTS = ['open', 'closed', 'log'] as const
const session = useSession()
const part = ref<(typeof PARTS)[number]>('open')
const options = computed(() =>
  PARTS.map((value) => ({ value, label: t(`moderation.parts.${value}`) })),
)
usePageTitle(() => t('moderation.title'))
</script>

<template>
  <div class="page stack">
    <h1>{{ t('moderation.title') }}</h1>
    <MembersOnly v-if="session.state === 'ready' && !session.user" />
    <template v-else>
      <UiChoices v-model="part" :options :label="t('moderation.title')" hide-label />
      <ActLog v-if="part === 'log'" />
      <ReportList v-else :key="part" :status="part" />
    </template>
  </div>
</template>
