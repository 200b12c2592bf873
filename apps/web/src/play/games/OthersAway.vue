<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { listOf, t } from '../../base/words/i18n.ts'
import UiNotice from '../../base/ui/UiNotice.vue'

const props = defineProps<{ view: View }>()
/** A holiday has a notice of its own. */
const names = computed(() =>
  props.view.players.flatMap(({ away, yours, name }) =>
    away && away !== 'holiday' && !yours ? [name] : [],
  ),
)
</script>

<template>
  <UiNotice v-if="names.length > 0 && !view.paused" icon="bot">
    {{ t('game.away.others', { names: listOf(names) }) }}
  </UiNotice>
</template>
