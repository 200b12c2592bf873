<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useSession } from '../api/session.ts'
import ShareButton from '../lobby/ShareButton.vue'
import { t } from '../locales/i18n.ts'
import UiCopy from '../ui/UiCopy.vue'
import { mover } from './seats.ts'

const props = defineProps<{ view: View }>()
const session = useSession()
const awaited = computed(() => {
  const player = mover(props.view)
  return player && !player.yours && !player.bot && !player.away ? player : undefined
})
const text = computed(() => t('game.nudge.text', { name: awaited.value?.name }))
const url = computed(() => session.link(`/games/${props.view.id}`))
</script>

<template>
  <ShareButton v-if="awaited" :text :url :label="t('game.nudge.button')">
    <UiCopy :text="`${text} ${url}`" :label="t('game.nudge.button')" />
  </ShareButton>
</template>
