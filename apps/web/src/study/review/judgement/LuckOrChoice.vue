<script setup lang="ts">
import { inPoints, partsOf, weightiest, type LuckPart } from '@nobunaga/words/review'
import { computed, ref } from 'vue'
import { signed } from '../../../board/words/names.ts'
import { nameOf } from '../../../board/words/sentences.ts'
import { t } from '../../../base/words/i18n.ts'
import UiBadge from '../../../base/ui/UiBadge.vue'
import UiButton from '../../../base/ui/UiButton.vue'
import UiPanel from '../../../base/ui/UiPanel.vue'
import SeatMark from '../SeatMark.vue'
import { useRoom } from '../study/room.ts'

const room = useRoom()
const splits = computed(() =>
  (room.review?.splits ?? []).map((split) => {
    const parts = partsOf(split)
    const defeat = room.review?.defeats.find(({ seat }) => seat === split.seat)
    return { ...split, parts, most: weightiest(parts, defeat) }
  }),
)
const everyone = ref(false)
/** The reader's own comes first, or else a loser's. */
const shown = computed(() => {
  const first = room.voice.viewer ?? room.review?.defeats[0]?.seat ?? 0
  const own = splits.value.filter(({ seat }) => seat === first)
  return everyone.value ? [...own, ...splits.value.filter(({ seat }) => seat !== first)] : own
})
const inherited = computed(() => room.review?.inherited ?? 0)
const widest = computed(() =>
  Math.max(50, ...splits.value.flatMap(({ parts }) => parts.map(({ points }) => Math.abs(points)))),
)

function labelOf({ of }: LuckPart): string {
  if (of === room.voice.viewer) return t('review.luck.yours')
  return typeof of === 'number'
    ? t('review.luck.other', { name: nameOf(room.voice, of) })
    : t(`review.luck.${of}`)
}
</script>

<template>
  <UiPanel v-if="splits.length" :title="t('review.luck.title')" data-luck>
    <p class="small muted">{{ t('review.luck.about') }}</p>
    <p v-if="inherited" class="small muted">{{ t('review.luck.inherited', { n: inherited }) }}</p>
    <div class="players">
      <table v-for="{ seat, start, end, parts, most } in shown" :key="seat" class="small">
        <caption>
          <SeatMark :who="seat" :seats="room.voice.seats" />
          {{
            nameOf(room.voice, seat)
          }}
        </caption>
        <tbody>
          <tr class="sum">
            <th scope="row">
              {{ t(inherited ? 'review.luck.forked' : 'review.luck.start', { n: inherited }) }}
            </th>
            <td>{{ `${inPoints(start)}%` }}</td>
          </tr>
          <tr v-for="part in parts" :key="part.of">
            <th scope="row">
              {{ labelOf(part) }}
              <UiBadge v-if="most.includes(part)" tone="gold">{{ t('review.luck.most') }}</UiBadge>
            </th>
            <td :class="{ gain: part.points > 0, loss: part.points < 0 }">
              <span class="bar" :style="{ width: `${(32 * Math.abs(part.points)) / widest}%` }" />
              {{ signed(part.points) }}
            </td>
          </tr>
          <tr class="sum">
            <th scope="row">{{ t(end ? 'review.luck.won' : 'review.luck.lost') }}</th>
            <td>{{ `${inPoints(end)}%` }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <UiButton
      :icon="everyone ? 'up' : 'down'"
      :aria-expanded="everyone"
      @click="everyone = !everyone"
      >{{ t('room.own.others') }}</UiButton
    >
  </UiPanel>
</template>

<style scoped>
.players {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
  align-items: start;
  gap: var(--space-4) var(--space-6);
}
table {
  max-width: 30rem;
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}
caption {
  padding-bottom: var(--space-1);
  font-weight: 700;
  text-align: start;
}
th {
  width: 60%;
  font-weight: 400;
  text-align: start;
}
td {
  position: relative;
  font-variant-numeric: tabular-nums;
  text-align: end;
}
.sum {
  border-block: 1px solid var(--line);
}
.sum > * {
  font-weight: 600;
}
.bar {
  position: absolute;
  top: calc(50% - 5px);
  left: 36%;
  min-width: 1px;
  height: 10px;
  background: var(--line-strong);
}
.gain .bar {
  background: var(--good);
}
.loss .bar {
  background: var(--bad);
  translate: -100%;
}
</style>
