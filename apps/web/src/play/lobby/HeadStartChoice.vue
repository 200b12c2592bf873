<script setup lang="ts">
import type { Options } from '@nobunaga/engine'
import { HEAD_STARTS, isHeadStartStep, nobunagaWins } from '@nobunaga/protocol'
import { computed, ref } from 'vue'
import { paragraph } from '../../board/words/names.ts'
import { t } from '../../base/words/i18n.ts'
import UiChoices from '../../base/ui/UiChoices.vue'
import RuleChoice from './RuleChoice.vue'

const { players, options } = defineProps<{ players: number | undefined; options: Options }>()
const points = defineModel<number>({ required: true })
const other = ref(!isHeadStartStep(points.value))

const step = computed({
  get: () => (other.value ? null : points.value),
  set(chosen) {
    other.value = chosen === null
    points.value = chosen ?? points.value
  },
})

function meaning(headStart: number): string {
  const wins = players && nobunagaWins({ ...options, headStart }, players)
  return paragraph([
    ...(headStart > 0 ? [t('options.headStart.begins', { n: headStart })] : []),
    ...(!players || wins === undefined ? [] : [t('options.headStart.wins', { players, n: wins })]),
    t('options.headStart.own'),
  ])
}

const steps = computed(() => [
  ...HEAD_STARTS.map((value) => ({
    value,
    label: t(`options.headStart.steps.${value}`),
    help: meaning(value),
  })),
  { value: null, label: t('options.headStart.other') },
])
</script>

<template>
  <UiChoices v-model="step" :label="t('options.headStart.label')" :options="steps" />
  <RuleChoice v-if="other" v-model="points" name="headStart" />
</template>
