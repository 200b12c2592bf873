<script setup lang="ts">
import { moveKey, type Contender } from '@nobunaga/engine'
import {
  chanceOf,
  contenders,
  errorOf,
  inPoints,
  isSure,
  offBy,
  percent,
} from '@nobunaga/words/review'
import { computed } from 'vue'
import type { Step } from '../../../board/steps.ts'
import { signed } from '../../../board/words/names.ts'
import { moveLabel, nameOf } from '../../../board/words/sentences.ts'
import { t } from '../../../base/words/i18n.ts'
import SeatMark from '../SeatMark.vue'
import { useRoom } from '../study/room.ts'
import type { JudgedMoves } from '../study/options.ts'

const { at } = defineProps<{ at: number; options: JudgedMoves }>()
const room = useRoom()
const { study } = room
const position = computed(() => (study.steps[at] as Step).position)
const voice = computed(() => room.voiceOf(study.isReal(at) ? at + 1 : Infinity))
const columns = computed(() => contenders(room.voice.seats))

function effectOn({ effect }: JudgedMoves['moves'][number], who: Contender): number {
  return effect ? inPoints(chanceOf(effect, who)) : 0
}

/** In percentage points, where a player's chance is uncertain. */
function doubtAbout(option: JudgedMoves['moves'][number], who: Contender): string {
  const error = errorOf(option, who)
  return isSure(error) ? '' : `±${offBy(error)}`
}
</script>

<template>
  <table class="data-table ruled small" data-choices>
    <thead>
      <tr>
        <th scope="col" class="choice muted">
          {{ t(study.before ? 'room.choice.column' : 'room.choice.next', { n: at + 1 }) }}
        </th>
        <th v-for="who in columns" :key="who" scope="col" :title="nameOf(voice, who)">
          <SeatMark :who :seats="voice.seats" />
          <span class="sr-only">{{ nameOf(voice, who) }}</span>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="(option, row) in options.moves"
        :key="row"
        :class="{ shown: study.before && option.played }"
      >
        <th scope="row" class="choice">
          <button
            type="button"
            :data-try="moveKey(option.move)"
            @click="room.tryMove(at, option.move)"
          >
            <span class="label">{{ moveLabel(option.move, position) }}</span>
            <span class="note">
              <b v-if="option.played">{{ t('room.choice.played') }}</b>
              {{ t('room.choice.margin', { points: signed(Number(option.margin.toFixed(1))) }) }}
            </span>
          </button>
        </th>
        <td v-for="who in columns" :key="who" :class="{ mover: who === position.turn }">
          {{ percent(chanceOf(option, who)) }}
          <span v-if="doubtAbout(option, who)" class="note" data-doubt>
            {{ doubtAbout(option, who) }}
          </span>
          <span
            v-if="effectOn(option, who)"
            class="note"
            :class="{ gain: effectOn(option, who) > 0, loss: effectOn(option, who) < 0 }"
          >
            {{ signed(effectOn(option, who)) }}
          </span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: calc(100% + 2 * var(--space-2));
  margin-inline: calc(-1 * var(--space-2));
}
th,
td {
  padding: 0 2px;
  font-size: var(--text-xs);
  line-height: 1.3;
  text-align: center;
}
td {
  padding-block: var(--space-1);
  vertical-align: top;
}
thead th {
  padding-bottom: var(--space-1);
}
.choice {
  padding-left: var(--space-2);
  text-align: start;
}
.shown {
  background: var(--gold-wash);
}
.mover {
  font-weight: 700;
}
button {
  width: 100%;
  min-height: var(--target);
  padding: var(--space-1) 0;
  border: 0;
  background: none;
  text-align: start;
}
.label {
  color: var(--accent);
  font-size: var(--text-sm);
  font-weight: 600;
}
button:hover .label {
  text-decoration: underline;
}
.note {
  display: block;
  color: var(--ink-soft);
  font-weight: 400;
}
.gain {
  color: var(--good);
}
.loss {
  color: var(--bad);
}
</style>
