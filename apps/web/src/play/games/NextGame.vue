<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useUnsent } from '../../base/api/unsent.ts'
import { useWaiting } from '../../base/api/waiting.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiIcon from '../../base/ui/UiIcon.vue'
import { isRunning, isSolo, waitsForViewer } from './seats.ts'

/** `compact`: for a phone's header. */
const props = defineProps<{ view: View; compact?: boolean }>()
const waiting = useWaiting()
const outbox = useUnsent()
const movesAtFirst = props.view.moveCount

const left = computed(() =>
  waiting.turns.filter((id) => id !== props.view.id && !waiting.passed?.includes(id)),
)
const done = computed(() => {
  const { view } = props
  if (outbox.of(view.id)) return true
  // Against bots the turn comes straight back, so one move is a turn, and only among other turns.
  if (isRunning(view) && isSolo(view)) return !!waiting.passed && view.moveCount > movesAtFirst
  return !waitsForViewer(view)
})
const way = computed(() => {
  if (left.value[0]) return { icon: 'skip', label: t('game.next') } as const
  if (outbox.waiting.length > 0) return { icon: 'home', label: t('ui.back') } as const
  return { icon: 'check', label: t('home.turns.done') } as const
})

function leave(): void {
  if (isSolo(props.view)) waiting.passed?.push(props.view.id)
}
</script>

<template>
  <UiButton
    v-if="done && (left[0] || waiting.passed)"
    :to="left[0] ? `/games/${left[0]}` : '/'"
    :variant="waiting.passed && isRunning(view) ? 'primary' : 'secondary'"
    :class="{ compact }"
    data-next-game
    @click="leave"
  >
    <span class="sign" aria-hidden="true">
      {{ left.length || '' }}<UiIcon :name="way.icon" />
    </span>
    {{ compact && left[0] ? t('home.turns.next') : way.label }}
  </UiButton>
</template>

<style scoped>
.sign {
  display: flex;
  align-items: center;
}
.compact {
  flex-direction: column;
  order: 2;
  gap: 2px;
  width: 52px;
  height: var(--header-height);
  padding: 0;
  border: 0;
  border-radius: 0;
  font-size: 0.6875rem;
  white-space: nowrap;
  outline-offset: -3px;

  &.secondary {
    color: var(--gold-ink);
  }
  .sign {
    font-size: var(--text-md);
  }
}
</style>
