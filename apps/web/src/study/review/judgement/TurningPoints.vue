<script setup lang="ts">
import { turningPoint } from '@nobunaga/words/review'
import { computed } from 'vue'
import { t, words } from '../../../base/words/i18n.ts'
import UiPanel from '../../../base/ui/UiPanel.vue'
import { useRoom } from '../study/room.ts'
import PassageLink from './PassageLink.vue'

const room = useRoom()
const points = computed(() => {
  const { voice, study, review, lists } = room
  return review?.turningPoints.map((swing) => ({
    move: swing.move,
    passage: turningPoint({ words, voice, steps: study.played, lists }, review, swing),
  }))
})
</script>

<template>
  <UiPanel
    :title="t(room.review?.complete ? 'review.turns.title' : 'review.turns.soFar')"
    data-turns
  >
    <ol v-if="points?.length" class="plain-list">
      <PassageLink v-for="{ move, passage } in points" :key="passage.text" :passage>
        <span class="sr-only">{{ t('review.moveN', { n: move }) }}</span>
        <span class="seal" aria-hidden="true">{{ move }}</span>
      </PassageLink>
    </ol>
    <p v-else class="small muted">
      {{ t(room.review?.complete ? 'review.turns.none' : 'review.turns.noneYet') }}
    </p>
  </UiPanel>
</template>

<style scoped>
.seal {
  display: grid;
  flex: none;
  place-items: center;
  width: 2em;
  height: 2em;
  border-radius: var(--radius-sm);
  background: var(--lacquer);
  color: var(--on-lacquer);
  font-weight: 700;
}
</style>
