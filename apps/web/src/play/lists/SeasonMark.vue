<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { t } from '../../base/words/i18n.ts'
import UiBadge from '../../base/ui/UiBadge.vue'

defineProps<{ view: View }>()
</script>

<template>
  <UiBadge v-if="view.season" icon="flag">{{ t('home.season') }}</UiBadge>
</template>
