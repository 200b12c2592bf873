<script setup lang="ts">
import { causeOf, type RecordedMove } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiBadge from '../../base/ui/UiBadge.vue'

const SIGNS = {
  forced: 'right',
  sealed: 'lock',
  standIn: 'bot',
  order: 'list',
  bot: 'bot',
  clock: 'moon',
} as const
const props = defineProps<{ move: RecordedMove | null }>()
const cause = computed(() => causeOf(props.move ?? {}))
</script>

<template>
  <UiBadge v-if="cause !== 'hand'" :icon="SIGNS[cause]" :data-cause="cause">
    {{ t(`board.causes.${cause}`) }}
  </UiBadge>
</template>
