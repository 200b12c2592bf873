<script setup lang="ts">
import type { Choice } from '@nobunaga/bots'
import type { Result, Seat } from '@nobunaga/engine'
import { performanceOf, wasChosen } from '@nobunaga/protocol'
import { percent } from '@nobunaga/words/review'
import { computed, ref } from 'vue'
import { nameOf, signed } from '../../../board/words/names.ts'
import { t } from '../../../base/words/i18n.ts'
import UiBadge from '../../../base/ui/UiBadge.vue'
import UiName from '../../../base/ui/UiName.vue'
import UiPanel from '../../../base/ui/UiPanel.vue'
import { useRoom } from '../study/room.ts'
import ContrastLink from './ContrastLink.vue'
import RetryLink from './RetryLink.vue'

const { result } = defineProps<{ result: Result }>()
const room = useRoom()
const seats = [...room.view.players.keys()]
const picked = ref<Seat>()
const firstLoser = seats.find((seat) => !result.winners.includes(seat)) ?? 0
const seat = computed(() => picked.value ?? room.voice.viewer ?? room.look.side ?? firstLoser)
const own = computed(() => seat.value === room.voice.viewer)
const won = computed(() => result.winners.includes(seat.value))

/** Where only the top general wins, a loser had the winner to beat, and not Nobunaga. */
const outcome = computed(() => {
  const score = result.scores[seat.value] ?? 0
  const competed = room.study.step.position.rules.victory === 'top-general'
  if (competed && !won.value && result.winners.length > 0)
    return t('room.own.behind', { n: Math.max(...result.scores) - score })
  return t(won.value ? 'room.own.won' : 'room.own.lost', {
    points: signed(score - result.nobunaga),
  })
})

function counts({ move }: Choice): boolean {
  const made = room.study.played[move]?.move
  return !!made && wasChosen(made) && !room.isInherited(move)
}

const chosen = computed(() => room.review?.choices.filter(counts) ?? [])
const performances = computed(() => {
  if (!room.review?.complete) return []
  return seats.map((seat) => performanceOf(chosen.value.filter((choice) => choice.seat === seat)))
})
const shown = computed(() => performances.value[seat.value])
</script>

<template>
  <UiPanel
    class="player"
    :title="own ? t('room.own.title') : t('room.own.theirs', { name: nameOf(room.voice, seat) })"
    data-own-game
  >
    <template #actions>
      <UiBadge :tone="won ? 'good' : 'plain'">
        {{ outcome }}
      </UiBadge>
    </template>
    <template v-if="shown">
      <p v-if="shown.accuracy === null" class="small">{{ t('room.own.noStake') }}</p>
      <p v-else class="accuracy">
        <b>{{ percent(shown.accuracy) }}</b>
        <span>
          <strong>{{ t('room.own.accuracy') }}</strong>
          {{ t('room.own.about') }}
        </span>
      </p>
      <RetryLink v-if="room.view.players[seat]?.yours" :chosen />
      <div v-if="shown.accuracy !== null">
        <h3>{{ t(own ? 'room.own.yourWorst' : 'room.own.worst') }}</h3>
        <ol v-if="shown.worst.length" class="plain-list" data-worst>
          <ContrastLink v-for="contrast in shown.worst" :key="contrast.choice.move" :contrast />
        </ol>
        <p v-else class="small">{{ t('room.own.noWorst') }}</p>
      </div>
      <div v-if="shown.best">
        <h3>{{ t(own ? 'room.own.yourBest' : 'room.own.best') }}</h3>
        <ul class="plain-list" data-best>
          <ContrastLink :contrast="shown.best" />
        </ul>
      </div>
      <div class="players" role="group" :aria-label="t('room.own.everyone')">
        <button
          v-for="({ accuracy }, who) in performances"
          :key="who"
          type="button"
          :aria-pressed="who === seat"
          :style="{ color: `var(--seat-${who})` }"
          @click="picked = who"
        >
          <UiName :name="nameOf(room.voice, who)" />
          <b>{{ accuracy === null ? '–' : percent(accuracy) }}</b>
        </button>
      </div>
    </template>
    <p v-else class="small muted">{{ t('room.own.waiting') }}</p>
  </UiPanel>
</template>

<style scoped>
.player {
  gap: var(--space-2);
}
.accuracy {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  color: var(--ink-soft);
  font-size: var(--text-xs);
  line-height: 1.3;
}
.accuracy b {
  color: var(--ink);
  font: 700 2.25rem / 1 var(--font-display);
}
strong {
  display: block;
  color: var(--ink);
  font-size: var(--text-sm);
}
h3 {
  color: var(--ink-soft);
  font: 600 var(--text-xs) / 1.6 var(--font-body);
}
.players {
  display: flex;
  gap: var(--space-1);
}
button {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, auto);
  justify-content: center;
  min-width: 0;
  min-height: var(--target);
  padding: var(--space-1) 2px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: none;
  font-size: var(--text-xs);
}
[aria-pressed='true'] {
  border-color: currentcolor;
  box-shadow: inset 0 0 0 1px;
}
</style>
