<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import UiBadge from '../../base/ui/UiBadge.vue'
import { t } from '../../base/words/i18n.ts'

defineProps<{ view: View }>()
</script>

<template>
  <UiBadge v-if="view.deal?.day" icon="cards">{{ t('game.deal.badge') }}</UiBadge>
  <UiBadge v-else-if="view.deal" icon="flag">{{ t('game.deal.challenge') }}</UiBadge>
</template>
