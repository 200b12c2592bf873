<script setup lang="ts">
import type { General, Rung } from '@nobunaga/protocol'
import UiIcon from '../../base/ui/UiIcon.vue'
import { t } from '../../base/words/i18n.ts'
import FaceDrawing from '../../board/art/FaceDrawing.vue'
import { useBarrier } from '../../people/accounts/barrier.ts'
import PlayRung from '../../play/games/PlayRung.vue'
import { rungText } from './words.ts'

defineProps<{ n: number; general: General; rung: Rung; climbed: number }>()
const barrier = useBarrier()
</script>

<template>
  <li class="row" :class="{ next: n === climbed + 1 }">
    <FaceDrawing class="face" :face="general" />
    <div class="words">
      <span class="small muted">
        <UiIcon :name="n <= climbed ? 'check' : n > climbed + 1 ? 'lock' : 'flag'" />
        {{ t(n <= climbed ? 'ladder.done' : 'ladder.rung', { n }) }}
      </span>
      <strong>{{ t(`ladder.generals.${general}.name`) }}</strong>
      <q>{{ t(`ladder.generals.${general}.line`) }}</q>
      <span class="small muted">{{ rungText(rung) }}</span>
    </div>
    <PlayRung v-if="n <= climbed + 1 && !barrier" :rung="n" :primary="n > climbed">
      {{ t('ladder.play') }}<span class="sr-only">{{ t('ladder.rung', { n }) }}</span>
    </PlayRung>
  </li>
</template>

<style scoped>
li {
  justify-content: end;
  gap: var(--space-2) var(--space-3);
  padding: var(--space-3) var(--space-2);
  border-top: 1px solid var(--line);
}
.next {
  background: var(--gold-wash);
}
.face {
  font-size: 76px;
}
.words {
  display: grid;
  flex: 1 1 12rem;
  line-height: 1.35;
}
.ui-icon {
  display: inline;
  vertical-align: -0.25em;
}
strong {
  font: 700 var(--text-lg) / 1.3 var(--font-display);
}
q {
  font-family: var(--font-display);
}
q:lang(en) {
  font-style: italic;
}
</style>
