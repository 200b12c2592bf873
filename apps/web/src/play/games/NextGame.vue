<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useWaiting } from '../../base/api/waiting.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import { waitsForViewer } from './seats.ts'

const props = defineProps<{ view: View }>()
const waiting = useWaiting()
const next = computed(() => waiting.first.find((id) => id !== props.view.id))
</script>

<template>
  <UiButton v-if="next && !waitsForViewer(view)" :to="`/games/${next}`" icon="skip">
    {{ t('game.next') }}
  </UiButton>
</template>
