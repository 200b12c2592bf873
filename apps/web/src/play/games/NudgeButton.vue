<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useSession } from '../../base/api/session.ts'
import ShareButton from '../lobby/ShareButton.vue'
import { listOf, t } from '../../base/words/i18n.ts'
import UiCopy from '../../base/ui/UiCopy.vue'
import { awaited } from './seats.ts'

const props = defineProps<{ view: View }>()
const session = useSession()
const others = computed(() =>
  awaited(props.view).filter(({ yours, away, awayUntil }) => !yours && !away && !awayUntil),
)
const names = computed(() => listOf(others.value.map(({ name }) => name)))
const text = computed(() => t(`game.nudge.${props.view.pace}`, { names: names.value }))
const url = computed(() => session.link(`/games/${props.view.id}`))
</script>

<template>
  <p v-if="view.waitingFor && others.length > 0" class="awaited small muted" data-awaited>
    {{ t('game.waitingFor', { names }) }}
  </p>
  <ShareButton v-if="others.length > 0" :text :url :label="t('game.nudge.button')">
    <UiCopy :text="`${text} ${url}`" :label="t('game.nudge.button')" />
  </ShareButton>
</template>

<style scoped>
.awaited {
  flex: 1 1 10rem;
  overflow-wrap: anywhere;
}
</style>
