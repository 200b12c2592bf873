<script setup lang="ts">
import { hasCause, type Position } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { computed, watch, watchPostEffect } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import type { Step } from '../../board/steps.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import { askedNow, recap } from './recap.ts'
import { ownSeats } from './seats.ts'
import { missedSignals } from './unseen-signals.ts'

/** `steps` and `signals` are those that the viewer missed, and `dealt` is the game's first position. */
const props = defineProps<{
  view: View
  steps: readonly Step[]
  signals: readonly string[]
  dealt: Position
  /** Whether the board shows the game as it stands. */
  live: boolean
}>()
const emit = defineEmits<{ replay: []; close: [] }>()

const viewer = computed(() => (ownSeats(props.view).length > 1 ? null : props.view.you))
const sealed = useFetched(
  'GET /games/:id/choices',
  { params: { id: props.view.id } },
  {
    enabled: () =>
      props.steps.some(({ move }) => move?.seat === viewer.value && hasCause(move, 'sealed')),
    aside: true,
  },
)
watch(() => props.steps.length, sealed.refresh)

const lines = computed(() => {
  // To a key's own user, its moves are simply theirs.
  const { players, byKey } = props.view
  const seats = byKey ? players.map(({ name }) => ({ name })) : players
  const voice = { seats, viewer: viewer.value }
  return [
    ...recap(voice, props.steps, sealed.value?.lists ?? [], props.dealt),
    ...missedSignals(props.view, props.signals),
  ]
})

// With nothing to tell, it must not turn up later for moves that the viewer has watched.
watchPostEffect(() => lines.value.length === 0 && emit('close'))

/** Either button takes this panel away, and the focus must not go with it. */
function leave(): void {
  document.querySelector<HTMLElement>('[data-prompt]')?.focus({ preventScroll: true })
}
</script>

<template>
  <section v-if="lines.length > 0" class="recap small" aria-labelledby="recap-title" data-recap>
    <div>
      <h2 id="recap-title">{{ t('game.catchUp') }}</h2>
      <p v-for="line in lines" :key="line">{{ line }}</p>
      <p :class="{ unasked: !live }">
        <strong>{{ askedNow(view) }}</strong>
      </p>
    </div>
    <div class="tools" @click="leave">
      <UiButton variant="quiet" icon="close" :label="t('ui.close')" @click="emit('close')" />
      <UiButton
        v-if="steps.length > 0"
        variant="quiet"
        icon="play"
        :label="t('recap.replay')"
        @click="emit('replay')"
      />
    </div>
  </section>
</template>

<style scoped>
.recap {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  padding-left: var(--space-3);
  background: var(--gold-wash);
  line-height: 1.35;
  overflow-wrap: anywhere;
}
.recap > :first-child {
  padding-block: var(--space-2);
}
/* A past position asks nothing, and during an attack the line would tell who leads next.
   It keeps its room, or the stepper below would move. */
.unasked {
  visibility: hidden;
}
h2 {
  color: var(--gold-ink);
  font: inherit;
  font-weight: 700;
}
/* As running text, it leaves a small phone room for the hand. */
@media (max-width: 599px) and (max-height: 759px) {
  .recap > :first-child {
    align-self: center;
    padding-block: 2px;
    font-size: var(--text-xs);
  }
  h2,
  p {
    display: inline;
    margin-inline-end: 0.4em;
  }
  p:last-child {
    display: block;
  }
}
.tools {
  display: grid;
  align-content: start;

  @media (max-width: 599px) and (max-height: 759px) {
    display: flex;
    flex-direction: row-reverse;
    align-items: start;
  }
}
</style>
