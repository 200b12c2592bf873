<script setup lang="ts">
import { computed, inject, watch } from 'vue'
import { announce } from '../../base/ui/announce.ts'
import UiIcon from '../../base/ui/UiIcon.vue'
import { t } from '../../base/words/i18n.ts'
import { chorusLine, listLine, SAY_ICONS, TELLERS, useChoruses } from '../signals.ts'
import { useSitting } from '../sitting.ts'
import { paragraph } from '../words/names.ts'

const sitting = useSitting()
const tellers = inject(TELLERS, undefined)
const choruses = useChoruses()

const lines = computed(() => {
  const { voice, position } = sitting.value
  const signals = choruses.value.map((chorus) => ({
    icon: SAY_ICONS[chorus.say],
    text: chorusLine(voice.seats, chorus),
  }))
  const lists = voice.seats.flatMap(({ name }, seat) => {
    const list = tellers?.value[seat]?.shownChoices
    return list ? { icon: 'eye' as const, text: listLine(name, list, position) } : []
  })
  return [...signals, ...lists]
})

// A move has its own announcement, which this must not replace.
watch([lines, () => sitting.value.step.number], ([now, step], [before, lastStep]) => {
  const news = now.filter(({ text }) => !before.some((line) => line.text === text))
  if (news.length > 0 && step === lastStep) announce(paragraph(news.map(({ text }) => text)))
})
</script>

<template>
  <ul v-if="lines.length > 0" tabindex="0" :aria-label="t('signals.title')" data-signals>
    <li v-for="{ icon, text } in lines" :key="text"><UiIcon :name="icon" /> {{ text }}</li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  justify-self: center;
  column-gap: var(--space-3);
  /* Half a line in sight shows that there are more. */
  max-height: max(3.7lh, 12dvh);
  margin: 0;
  padding: 1px var(--space-2);
  overflow-y: auto;
  border-radius: var(--radius);
  background: var(--surface);
  font-size: var(--text-xs);
  font-weight: 600;
  line-height: 1.4;
  list-style: none;
  overflow-wrap: anywhere;
  box-shadow: 0 0 0 1px var(--gold);
}
li {
  display: flex;
  align-items: center;
  gap: 3px;
}
@container board (min-width: 600px) {
  ul {
    font-size: var(--text-sm);
  }
}
</style>
