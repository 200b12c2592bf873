<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useUnsent } from '../../base/api/unsent.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import { t } from '../../base/words/i18n.ts'

const { view } = defineProps<{ view: View }>()
const outbox = useUnsent()
const unsent = computed(() => outbox.of(view.id))
</script>

<template>
  <UiBadge v-if="unsent" tone="gold" icon="offline" data-unsent-mark>
    {{ t(unsent.inDoubt ? 'unsent.mark.doubt' : 'unsent.mark.kept') }}
  </UiBadge>
</template>
