<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { t } from '../../base/words/i18n.ts'
import { momentText } from '../../base/words/moments.ts'
import UiBadge from '../../base/ui/UiBadge.vue'

defineProps<{ view: View }>()
</script>

<template>
  <template v-for="{ name, awayUntil, waitsUntil, yours, guest } in view.players" :key="name">
    <UiBadge v-if="awayUntil && waitsUntil && !yours && !guest" icon="moon">
      {{ t('availability.badge', { when: momentText(awayUntil) }) }}
    </UiBadge>
  </template>
</template>
