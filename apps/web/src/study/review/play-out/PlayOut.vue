<script setup lang="ts">
import type { ChoiceSwing } from '@nobunaga/bots'
import type { Contender } from '@nobunaga/engine'
import { computed } from 'vue'
import { moveLabel, paragraph } from '../../../board/words/names.ts'
import { t } from '../../../base/words/i18n.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import UiNotice from '../../../base/ui/UiNotice.vue'
import { useRoom } from '../study/room.ts'
import { otherTag, tagOf } from '../study/tags.ts'
import ChapterCell from './ChapterCell.vue'
import { chaptersOf } from './chapters.ts'
import LineEnd from './LineEnd.vue'
import { useLines } from './lines.ts'
import SideBySide from './SideBySide.vue'

const { swing } = defineProps<{ swing: ChoiceSwing }>()
const room = useRoom()
const start = room.study.gameAt(swing.move - 1)
const lines = useLines(start, swing)

const sides = computed(() => {
  if (!lines.value) return []
  return [
    { tag: tagOf('played'), move: swing.played, line: lines.value.played },
    { tag: otherTag(swing), move: swing.instead, line: lines.value.instead },
  ]
})
const chapters = computed(() =>
  chaptersOf(
    start,
    sides.value.map(({ line }) => line),
  ),
)

/** After the move's own round, only the cards of those whom it is about. */
const followed = computed((): Contender[] => [
  ...new Set([swing.subject, lines.value?.score?.who ?? swing.subject, 'nobunaga' as const]),
])
const note = computed(() => {
  if (swing.exact) return t('room.playOut.best')
  const cards = lines.value?.ownDeck ? 'ownDeck' : 'otherDeck'
  return paragraph([t('room.playOut.example'), t(`room.playOut.${cards}`)])
})
</script>

<template>
  <template v-if="lines.value">
    <p class="note muted">{{ note }}</p>
    <SideBySide :chapters tabindex="0" data-play-out>
      <template #head>
        <thead>
          <tr>
            <th v-for="{ tag, move } in sides" :key="tag.kind" scope="col">
              <span class="tag" :data-tag="tag.kind">{{ tag.text }}</span>
              {{ moveLabel(move, start) }}
            </th>
          </tr>
        </thead>
      </template>
      <template #default="{ chapter, n, side }">
        <ChapterCell
          :chapter
          :voice="room.voice"
          :only="n > 0 ? followed : undefined"
          :telling="sides[side]?.line.telling"
        />
      </template>
      <template #foot>
        <tfoot>
          <tr>
            <td v-for="{ tag, line } in sides" :key="tag.kind">
              <LineEnd
                :line
                :score="lines.value.score"
                :followed
                :whole="swing.exact || !lines.value.score"
              />
            </td>
          </tr>
        </tfoot>
      </template>
    </SideBySide>
    <div v-if="lines.value.ownDeck" class="boards">
      <UiButton
        v-for="{ tag, line } in sides"
        :key="tag.kind"
        icon="play"
        :label="`${tag.text}: ${t('room.playOut.board')}`"
        @click="room.playLine(swing.move - 1, line.moves)"
      >
        {{ t('room.playOut.board') }}
      </UiButton>
    </div>
  </template>
  <UiNotice v-else-if="lines.failed" tone="error">
    {{ t('room.choice.failed') }}
    <template #actions>
      <UiButton icon="refresh" @click="lines.retry">{{ t('ui.retry') }}</UiButton>
    </template>
  </UiNotice>
  <p v-else class="row small muted" role="status">
    <span class="spinner" />{{ t('room.playOut.waiting') }}
  </p>
</template>

<style scoped>
.note {
  font-size: var(--text-xs);
  line-height: 1.3;
}
thead {
  top: calc(-1 * var(--space-2));
  background: var(--surface);
}
tfoot {
  bottom: calc(-1 * var(--space-4));
  background: var(--gold-wash);
  box-shadow: 0 -1px var(--gold);
}
.tag {
  display: block;
  width: fit-content;
  padding: 0 6px;
  border-radius: var(--radius-sm);
  background: var(--tag);
  color: var(--on-lacquer);
  font-size: var(--text-xs);
}
.boards {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-2);
  font-size: var(--text-sm);
}
.boards > * {
  padding-inline: var(--space-2);
}
@media (prefers-reduced-motion: no-preference) {
  table :deep(tbody) {
    animation: unfold 250ms calc(var(--order) * 250ms) var(--ease) backwards;
  }
}
@keyframes unfold {
  from {
    opacity: 0;
  }
}
</style>
