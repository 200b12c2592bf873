<script setup lang="ts">
import type { Holiday } from '@nobunaga/protocol'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import { momentText } from '../../base/words/moments.ts'
import UiNotice from '../../base/ui/UiNotice.vue'
import BackButton from './BackButton.vue'

const props = defineProps<{ holiday: Holiday }>()
const meanwhile = computed(() => {
  const { until, waitsUntil } = props.holiday
  if (!waitsUntil) return t('availability.mine.standIn')
  return waitsUntil === until
    ? t('availability.mine.waits')
    : t('availability.mine.waitsUntil', { when: momentText(waitsUntil) })
})
</script>

<template>
  <UiNotice icon="moon" data-holiday>
    {{ t('availability.youUntil', { when: momentText(holiday.until) }) }} {{ meanwhile }}
    <template #actions><BackButton /></template>
  </UiNotice>
</template>
