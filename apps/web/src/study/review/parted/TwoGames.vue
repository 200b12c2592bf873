<script setup lang="ts">
import { replay, type GameRecord, type Seat } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import UiButton from '../../../base/ui/UiButton.vue'
import { listOf, t } from '../../../base/words/i18n.ts'
import { moveLabel, nameOf } from '../../../board/words/names.ts'
import NameActions from '../../../people/accounts/abuse/NameActions.vue'
import { hasOthers } from '../../../play/lobby/terms.ts'
import { marginIn, signed } from '../../deals/words.ts'
import ChapterCell from '../play-out/ChapterCell.vue'
import { chaptersOf } from '../play-out/chapters.ts'
import SideBySide from '../play-out/SideBySide.vue'
import SeatMark from '../SeatMark.vue'
import { commonMoves } from './parting.ts'

interface Played {
  readonly view: View
  readonly record: GameRecord
}

const { left, right, seat } = defineProps<{ left: Played; right: Played; seat: Seat }>()
const common = computed(() => commonMoves(left.record, right.record))
const start = computed(() => replay(left.record).steps[common.value]?.game)
const mover = computed(() => start.value?.turn ?? null)

const sides = computed(() =>
  [left, right].map(({ view, record }) => {
    const voice = { seats: view.players, viewer: null }
    const move = record.moves[common.value]
    const label = move && moveLabel(move, start.value)
    return {
      view,
      voice,
      name: nameOf(voice, seat),
      steps: replay(record).steps.slice(common.value + 1),
      choice: move && move.seat !== seat ? `${nameOf(voice, move.seat)}: ${label}` : label,
    }
  }),
)
const chapters = computed(() => (start.value ? chaptersOf(start.value, sides.value) : []))

/** The people of a challenge's first game, whose seats bots have in the other. */
const replaced = computed(() =>
  [left, right].flatMap(({ view }, side) => {
    const { players } = (side === 0 ? right : left).view
    return view.players
      .filter(({ bot }, n) => n !== seat && !bot && players[n]?.bot)
      .map(({ name }) => name)
  }),
)
</script>

<template>
  <p data-parting>
    <template v-if="mover === null">{{ t('parted.same') }}</template>
    <template v-else>
      {{ t(mover === seat ? 'parted.at' : 'parted.atOther', { n: common + 1 }) }}
    </template>
  </p>
  <p v-if="replaced.length > 0" class="small muted">
    {{ t('parted.replaced', { names: listOf(replaced) }) }}
  </p>
  <SideBySide :chapters data-two-games>
    <template #head>
      <thead>
        <tr>
          <th v-for="({ view, name, choice }, side) in sides" :key="side" scope="col">
            <NameActions v-if="hasOthers(view)" class="actions" :game="view.id" />
            <bdi class="name">{{ name }}</bdi>
            {{ choice }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <td v-for="({ view, name }, side) in sides" :key="side">
            <p>{{ t('parted.margin', { margin: signed(marginIn(view, seat)) }) }}</p>
            <ul class="seats plain-list">
              <li v-for="(player, who) in view.players" :key="who">
                <SeatMark :who :seats="view.players" />
                <bdi>{{ player.name }}</bdi>
                <b>{{ view.result?.scores[who] }}</b>
              </li>
              <li>
                <SeatMark who="nobunaga" :seats="view.players" />
                <span>{{ nameOf({ seats: view.players, viewer: null }, 'nobunaga') }}</span>
                <b>{{ view.result?.nobunaga }}</b>
              </li>
            </ul>
            <UiButton
              v-if="mover !== null"
              :to="`/games/${view.id}/review?before=${common + 1}`"
              :label="`${name}: ${t('parted.board')}`"
            >
              {{ t('parted.board') }}
            </UiButton>
          </td>
        </tr>
      </tbody>
    </template>
    <template #default="{ chapter, side }">
      <ChapterCell v-if="sides[side]" :chapter :voice="sides[side].voice" />
    </template>
  </SideBySide>
  <p class="small muted">{{ t('deals.luck') }}</p>
</template>

<style scoped>
table {
  --cell-padding: var(--space-2);
  border: 1px solid var(--line);
  background: var(--surface);
}
thead {
  top: 0;
  background: var(--gold-wash);
}
thead th {
  font-weight: 400;
}
/* A whole target, part of which lies in the cell's edge. */
.actions {
  float: right;
  margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-2)) calc(-1 * var(--space-4));
}
.name {
  display: block;
  font-weight: 700;
}
.seats {
  gap: 2px;
  max-width: 16rem;
  margin-block: var(--space-2);
}
.seats li {
  display: flex;
  align-items: center;
  gap: var(--space-1);
}
.seats b {
  flex: none;
  margin-inline-start: auto;
}
</style>
