<script setup lang="ts">
import type { Tally } from '@nobunaga/protocol'
import { computed } from 'vue'
import { signed } from '../../board/words/names.ts'
import { t } from '../../base/words/i18n.ts'
import UiPanel from '../../base/ui/UiPanel.vue'

const props = defineProps<{ tally: Tally }>()
const figures = computed(() => {
  const { games, won, nobunaga, margin } = props.tally
  return { games, won, nobunaga, margin: signed(Number(margin?.toFixed(1) ?? 0)) }
})
</script>

<template>
  <UiPanel :title="t('history.tally.title')" data-tally>
    <p>{{ t('history.tally.outscored', { n: tally.outscored, games: tally.games }) }}</p>
    <dl>
      <div v-for="(figure, name) in figures" :key="name">
        <dt class="small muted">{{ t(`history.tally.${name}`) }}</dt>
        <dd>{{ figure }}</dd>
      </div>
    </dl>
  </UiPanel>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(7rem, 1fr));
  gap: var(--space-2);
}
dd {
  font: 700 var(--text-xl) var(--font-display);
}
</style>
