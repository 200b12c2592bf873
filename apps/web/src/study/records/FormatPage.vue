<script setup lang="ts">
import { FACTIONS, OPTION_NAMES } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiButton from '../../base/ui/UiButton.vue'
import { exampleOf } from './examples.ts'
import { optionLabel, valueWords } from './option-words.ts'
import RecordText from '../../play/games/RecordText.vue'

const LINES = ['players', 'leader', 'opening', 'round', 'battle', 'rules', 'cards', 'deck'] as const
const NOTES = ['names', 'forced', 'unfinished', 'factions', 'signs'] as const

const options = computed(() =>
  OPTION_NAMES.map((name) => {
    const values = valueWords(name).map(([, text]) => text)
    return `${optionLabel(name)} (${values.join(' / ')})`
  }).join(', '),
)
usePageTitle(() => t('records.format.title'))
</script>

<template>
  <div class="page stack">
    <h1>{{ t('records.format.title') }}</h1>
    <h2>{{ t('records.format.text') }}</h2>
    <RecordText :text="exampleOf('text')" />
    <dl>
      <template v-for="line in LINES" :key="line">
        <dt>{{ t(`records.format.lines.${line}.label`) }}</dt>
        <dd>{{ t(`records.format.lines.${line}.text`, { options }) }}</dd>
      </template>
    </dl>
    <ul>
      <li v-for="note in NOTES" :key="note">{{ t(`records.format.notes.${note}`) }}</li>
    </ul>
    <h2>{{ t('records.format.json') }}</h2>
    <RecordText :text="exampleOf('json')" />
    <p>{{ t('records.format.jsonText', { factions: FACTIONS.join(', ') }) }}</p>
    <UiButton to="/import" icon="upload">{{ t('home.links.import.title') }}</UiButton>
  </div>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-2) var(--space-3);
  margin: 0;
}
dt {
  font-weight: 700;
}
dd {
  margin: 0;
}
ul {
  display: grid;
  gap: var(--space-2);
  margin: 0;
  padding-left: var(--space-5);
}
</style>
