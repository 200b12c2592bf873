<script setup lang="ts">
import { onMounted } from 'vue'
import { t } from '../../../base/words/i18n.ts'
import { usePageTitle } from '../../../base/ui/title.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import { toChapter } from '../chapters.ts'
import AdviceCost from './AdviceCost.vue'
import AdvicePicture from './AdvicePicture.vue'
import figures from './costs.json'

usePageTitle(() => t('advice.title'))
onMounted(toChapter)
</script>

<template>
  <article class="page advice stack">
    <header class="stack">
      <h1>{{ t('advice.title') }}</h1>
      <p class="muted">{{ t('advice.about', { wins: Math.round(100 * figures.heeding) }) }}</p>
      <p class="muted">{{ t('advice.figures') }}</p>
    </header>
    <section v-for="(_, advice) in figures.costs" :id="advice" :key="advice">
      <h2>{{ t(`advice.${advice}.title`) }}</h2>
      <p>{{ t(`advice.${advice}.text`) }}</p>
      <AdvicePicture class="picture" :advice />
      <AdviceCost :advice />
    </section>
    <p class="small muted">{{ t('advice.method', { games: figures.games }) }}</p>
    <div class="row">
      <UiButton to="/puzzles" variant="primary" icon="hint">{{ t('advice.practise') }}</UiButton>
      <UiButton to="/rules" icon="book">{{ t('home.links.rules.title') }}</UiButton>
    </div>
  </article>
</template>

<style scoped>
.advice {
  max-width: 58rem;
  gap: var(--space-6);
}
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: var(--space-3) var(--space-5);
  scroll-margin-top: var(--space-4);
}
h2 {
  grid-column: 1 / -1;
  padding-bottom: var(--space-1);
  border-bottom: 2px solid var(--gold);
  font-size: var(--text-xl);
}
@media (min-width: 720px) {
  section {
    grid-template: auto auto 1fr / repeat(2, minmax(0, 1fr));
  }
  .picture {
    grid-area: 2 / 2 / 4;
  }
}
</style>
