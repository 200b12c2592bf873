<script setup lang="ts">
import type { Passage } from '@nobunaga/words/review'
import { computed } from 'vue'
import AdviceLink from '../../learn/advice/AdviceLink.vue'
import UiIcon from '../../../base/ui/UiIcon.vue'
import { useRoom } from '../study/room.ts'
import { adviceOn } from './advice.ts'

const { passage } = defineProps<{ passage: Passage }>()
const room = useRoom()
const advice = computed(() => adviceOn(passage.swing))
const isMarket = computed(() => passage.swing?.type === 'cards')
</script>

<template>
  <li>
    <a
      :href="isMarket ? `?move=${passage.at}` : room.linkTo(passage.at)"
      class="passage"
      @click.exact.prevent="isMarket ? room.showAfter(passage.at) : room.show(passage.at)"
    >
      <slot />
      <span class="text small"
        ><strong v-if="passage.lead">{{ passage.lead }}</strong
        >{{ passage.text }}</span
      >
      <UiIcon name="right" class="go" />
    </a>
    <AdviceLink v-if="advice" :advice />
  </li>
</template>

<style scoped>
.passage {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: var(--target);
  margin-inline: calc(-1 * var(--space-2));
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius);
  color: inherit;
  text-decoration: none;
}
.passage:hover {
  background: var(--gold-wash);
}
.text {
  flex: 1;
  min-width: 0;
}
strong {
  display: block;
  font-size: var(--text-md);
}
.go {
  color: var(--accent);
}
</style>
