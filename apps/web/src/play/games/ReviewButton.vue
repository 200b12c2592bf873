<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useCompany } from '../../base/api/company.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import { hasFellows } from './seats.ts'

const { view } = defineProps<{ view: View }>()
const company = useCompany(view.id, () => (hasFellows(view) ? { doing: 'table' } : undefined))
const others = computed(() => company.value?.students.filter(({ you }) => !you) ?? [])
const label = computed(() => {
  const leader = others.value.find(({ doing }) => doing === 'leading')
  if (leader) return t('game.reviewWith', { name: leader.name })
  return t(others.value.length > 0 ? 'game.reviewTogether' : 'game.review')
})
</script>

<template>
  <UiButton
    variant="primary"
    :icon="others.length > 0 ? 'users' : 'chart'"
    :to="`/games/${view.id}/review${others.length > 0 ? '?together' : ''}`"
  >
    {{ label }}
  </UiButton>
</template>
