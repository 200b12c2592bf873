<script setup lang="ts">
import type { Swing } from '@nobunaga/bots'
import type { Seat } from '@nobunaga/engine'
import { momentText } from '@nobunaga/words/review'
import { computed } from 'vue'
import type { Step } from '../../../board/steps.ts'
import { t, words } from '../../../base/words/i18n.ts'
import UiIcon from '../../../base/ui/UiIcon.vue'
import MarkBadge from './MarkBadge.vue'
import { useRoom } from '../study/room.ts'
import MomentPicture from './MomentPicture.vue'

const { swing } = defineProps<{ swing: Swing; seat: Seat }>()
const room = useRoom()
const { played: steps } = room.study
const isChoice = computed(() => swing.type === 'choice')
const step = computed(() => steps[isChoice.value ? swing.move - 1 : swing.move] as Step)
</script>

<template>
  <li>
    <a
      :href="isChoice ? room.linkTo(swing.move) : `?move=${swing.move}`"
      class="small"
      @click.exact.prevent="isChoice ? room.show(swing.move) : room.showAfter(swing.move)"
    >
      <MomentPicture :swing :position="step.position" />
      <span class="words">
        <span class="head row">
          <b>{{
            t(isChoice ? 'room.move.title' : 'review.summary.afterMove', { n: swing.move })
          }}</b>
          <MarkBadge v-if="isChoice" :move="swing.move" />
        </span>
        {{ momentText({ words, voice: room.voice, steps }, swing, seat) }}
      </span>
      <UiIcon name="right" class="go" />
    </a>
  </li>
</template>

<style scoped>
a {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  margin-inline: calc(-1 * var(--space-2));
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius);
  color: inherit;
  line-height: 1.3;
  text-decoration: none;
}
a:hover {
  background: var(--gold-wash);
}
.words {
  flex: 1;
  min-width: 0;
}
.head {
  gap: 0 var(--space-2);
}
.go {
  color: var(--accent);
}
</style>
