<script setup lang="ts">
import type { Pace } from '@nobunaga/protocol'
import { computed } from 'vue'
import UiChoices from '../../base/ui/UiChoices.vue'
import { duration } from '../../base/words/durations.ts'
import { language, t } from '../../base/words/i18n.ts'
import { CLOCKS, WHEN, whenOf, type When } from './choices.ts'

const ANSWERS: readonly When[] = ['now', 'days']

const pace = defineModel<Pace>('pace', { required: true })
const moveSeconds = defineModel<number | null>('moveSeconds', { required: true })
const when = computed({
  get: () => whenOf({ moveSeconds: moveSeconds.value }),
  set(answer) {
    pace.value = WHEN[answer].pace
    moveSeconds.value = WHEN[answer].moveSeconds
  },
})
/** A clock that was chosen among the rest joins the usual ones. */
const clocks = computed(() => {
  const usual: readonly (number | null)[] = WHEN[when.value].clocks
  const rare = CLOCKS.filter((clock) => clock === moveSeconds.value && !usual.includes(clock))
  return [...usual, ...rare].map((value) => ({
    value,
    label: value === null ? t('lobby.clock.none') : duration(value, language.value),
  }))
})
</script>

<template>
  <UiChoices
    v-model="when"
    :label="t('pace.when.label')"
    :options="ANSWERS.map((value) => ({ value, label: t(`pace.when.${value}`) }))"
  />
  <UiChoices v-model="moveSeconds" :label="t(`pace.time.${pace}`)" :options="clocks" />
</template>
