<script setup lang="ts">
import type { RecordedMove } from '@nobunaga/engine'
import { t } from '../../locales/i18n.ts'
import UiBadge from '../../ui/UiBadge.vue'

const SIGNS = { forced: 'right', order: 'list', bot: 'bot', clock: 'clock' } as const
defineProps<{ move: RecordedMove | null }>()
</script>

<template>
  <UiBadge v-if="move?.cause" :icon="SIGNS[move.cause]" :data-cause="move.cause">
    {{ t(`board.causes.${move.cause}`) }}
  </UiBadge>
</template>
