<script setup lang="ts">
import { factionsOnOffer } from '@nobunaga/engine'
import { SAYS, type Signal, type View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useCommands } from '../../base/api/command.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { useShifting } from '../../base/ui/shifting.ts'
import UiIcon from '../../base/ui/UiIcon.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import { t } from '../../base/words/i18n.ts'
import FactionChip from '../../board/FactionChip.vue'
import { SAY_ICONS, wordingAt } from '../../board/signals.ts'
import { factionName } from '../../board/words/names.ts'

const props = defineProps<{ game: LiveGame; view: View }>()
const emit = defineEmits<{ signal: [] }>()
const { action, params, send } = useCommands(props.game)
const own = computed(() => props.view.players[props.view.you ?? -1])
const offered = computed(() => (props.view.board ? factionsOnOffer(props.view.board) : []))
const wording = computed(() => wordingAt(props.view.board))
const shifting = useShifting(() => offered.value.join())
/** Nobunaga gets no card of the opening. */
const says = computed(() => (props.view.board?.phase === 'opening' ? (['want'] as const) : SAYS))
const standing = computed(() =>
  (own.value?.signals ?? []).filter(({ faction }) => offered.value.includes(faction)),
)

function isGiven({ faction, say }: Signal): boolean {
  return standing.value.some((one) => one.faction === faction && one.say === say)
}

/** Each tap waits for the one before, as it replaces the list that that one stores. */
let queue: Promise<unknown> = Promise.resolve()

function tap(signal: Signal, event: MouseEvent): void {
  if (shifting.value || event.detail > 1) return
  emit('signal')
  const { version } = props.view
  queue = queue.then(() => {
    const others = standing.value.filter(({ faction }) => faction !== signal.faction)
    const signals = isGiven(signal) ? others : [...others, signal]
    return send('PUT /games/:id/signals', { params, body: { version, signals } })
  })
}
</script>

<template>
  <div class="pad" :style="{ '--cards': offered.length }">
    <template v-for="say in says" :key="say">
      <span class="say" aria-hidden="true">
        <UiIcon :name="SAY_ICONS[say]" />{{ t(`signals.${wording}.says.${say}`) }}
      </span>
      <button
        v-for="faction in offered"
        :key="faction"
        type="button"
        :aria-label="t(`signals.${wording}.of.${say}`, { card: factionName(faction) })"
        :aria-pressed="isGiven({ faction, say })"
        @click="tap({ faction, say }, $event)"
      >
        <FactionChip :faction />
      </button>
    </template>
  </div>
  <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
</template>

<style scoped>
.pad {
  display: grid;
  grid-template-columns: minmax(0, 11rem) repeat(var(--cards), var(--target));
  justify-content: center;
  align-items: center;
  gap: 2px;
}
.say {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  font-size: var(--text-xs);
  font-weight: 700;
  line-height: 1.2;
}
.pad > button {
  height: var(--target);
  padding: 0;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface);
  font-size: var(--text-lg);
}
.pad > [aria-pressed='true'] {
  border: 3px solid var(--accent);
  background: var(--gold-wash);
}
</style>
