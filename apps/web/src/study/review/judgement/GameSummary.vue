<script setup lang="ts">
import type { Choice } from '@nobunaga/bots'
import type { Result, Seat } from '@nobunaga/engine'
import { performanceOf, wasChosen } from '@nobunaga/protocol'
import { luckText, momentsFor, percent } from '@nobunaga/words/review'
import { computed, ref, type Ref } from 'vue'
import type { Fetched } from '../../../base/api/fetched.ts'
import { nameOf, signed } from '../../../board/words/names.ts'
import { t, words } from '../../../base/words/i18n.ts'
import { keepPlace } from '../../../base/ui/place.ts'
import UiBadge from '../../../base/ui/UiBadge.vue'
import UiButton from '../../../base/ui/UiButton.vue'
import UiPanel from '../../../base/ui/UiPanel.vue'
import RetryLink from './RetryLink.vue'
import { useRoom } from '../study/room.ts'
import CopyVerdict from './CopyVerdict.vue'
import LuckOrChoice from './LuckOrChoice.vue'
import MomentLink from './MomentLink.vue'
import PlayerAccuracies from './PlayerAccuracies.vue'
import VerdictPanel from './VerdictPanel.vue'

const { result } = defineProps<{
  result: Result
  analysis: Pick<Fetched<unknown>, 'error' | 'refresh'>
}>()
const room = useRoom()
const seats = [...room.view.players.keys()]
const picked: Ref<Seat | undefined> = ref(keepPlace('seat', () => picked.value))
const more: Ref<boolean> = ref(keepPlace('more', () => more.value) ?? false)
const firstLoser = seats.find((seat) => !result.winners.includes(seat)) ?? 0
const seat = computed({
  get: () => picked.value ?? room.voice.viewer ?? room.look.side ?? firstLoser,
  set: (seat) => (picked.value = seat),
})
const title = computed(() =>
  seat.value === room.voice.viewer
    ? t('room.own.title')
    : t('room.own.theirs', { name: nameOf(room.voice, seat.value) }),
)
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
const performances = computed(() =>
  seats.map((seat) => performanceOf(chosen.value.filter((choice) => choice.seat === seat))),
)
const accuracy = computed(() => performances.value[seat.value]?.accuracy ?? null)
const moments = computed(() => (room.review ? momentsFor(room.review, seat.value) : []))
</script>

<!-- Nothing here names a better move, as "Try again" asks for those. -->
<template>
  <VerdictPanel :result :analysis />
  <template v-if="room.review?.complete">
    <UiPanel class="game" :title data-own-game>
      <template #actions>
        <UiBadge :tone="won ? 'good' : 'plain'">{{ outcome }}</UiBadge>
      </template>
      <RetryLink v-if="room.view.players[seat]?.yours" :chosen />
      <ol v-if="moments.length" class="plain-list" data-moments>
        <MomentLink v-for="swing in moments" :key="`${swing.type} ${swing.move}`" :swing :seat />
      </ol>
      <p v-else class="small muted">{{ t('review.summary.none') }}</p>
      <p class="small" data-luck-or-choice>
        <b>{{ t('review.luck.title') }}</b>
        {{ luckText({ words, voice: room.voice }, room.review, seat) }}
      </p>
      <p v-if="accuracy === null" class="small muted">{{ t('room.own.noStake') }}</p>
      <p v-else class="small">
        <b>{{ t('room.own.accuracy', { accuracy: percent(accuracy) }) }}</b>
        {{ t('room.own.about') }}
      </p>
      <UiButton :icon="more ? 'up' : 'down'" :aria-expanded="more" @click="more = !more">
        {{ t('review.summary.more') }}
      </UiButton>
    </UiPanel>
    <template v-if="more">
      <PlayerAccuracies v-model="seat" :performances />
      <LuckOrChoice :seat />
      <CopyVerdict :result />
    </template>
  </template>
</template>

<style scoped>
.game {
  gap: var(--space-2);
}
</style>
