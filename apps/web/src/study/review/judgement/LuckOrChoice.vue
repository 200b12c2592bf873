<script setup lang="ts">
import type { Seat } from '@nobunaga/engine'
import { inPoints, partsOf, weightiest, type LuckPart } from '@nobunaga/words/review'
import { computed } from 'vue'
import { signed } from '../../../board/words/names.ts'
import { nameOf } from '../../../board/words/sentences.ts'
import { t } from '../../../base/words/i18n.ts'
import UiBadge from '../../../base/ui/UiBadge.vue'
import UiPanel from '../../../base/ui/UiPanel.vue'
import SeatMark from '../SeatMark.vue'
import { useRoom } from '../study/room.ts'

const props = defineProps<{ seat: Seat }>()
const room = useRoom()
const split = computed(() => room.review?.splits.find(({ seat }) => seat === props.seat))
const parts = computed(() => (split.value ? partsOf(split.value) : []))
const defeat = computed(() => room.review?.defeats.find(({ seat }) => seat === props.seat))
const most = computed(() => weightiest(parts.value, defeat.value))
const inherited = computed(() => room.review?.inherited ?? 0)
const widest = computed(() => Math.max(50, ...parts.value.map(({ points }) => Math.abs(points))))

function labelOf({ of }: LuckPart): string {
  if (of === room.voice.viewer) return t('review.luck.yours')
  return typeof of === 'number'
    ? t('review.luck.other', { name: nameOf(room.voice, of) })
    : t(`review.luck.${of}`)
}
</script>

<template>
  <UiPanel v-if="split" :title="t('review.luck.title')" data-luck>
    <p class="small muted">{{ t('review.luck.about') }}</p>
    <p v-if="inherited" class="small muted">{{ t('review.luck.inherited', { n: inherited }) }}</p>
    <table class="data-table small">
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
          <td>{{ `${inPoints(split.start)}%` }}</td>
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
          <th scope="row">{{ t(split.end ? 'review.luck.won' : 'review.luck.lost') }}</th>
          <td>{{ `${inPoints(split.end)}%` }}</td>
        </tr>
      </tbody>
    </table>
  </UiPanel>
</template>

<style scoped>
table {
  max-width: 30rem;
  table-layout: fixed;
}
caption {
  caption-side: top;
  padding-block: 0 var(--space-1);
  font-weight: 700;
}
th {
  width: 60%;
  text-align: start;
}
td {
  position: relative;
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
