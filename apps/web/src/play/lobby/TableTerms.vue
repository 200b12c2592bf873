<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { duration } from '../../base/words/durations.ts'
import { language, listOf, t } from '../../base/words/i18n.ts'
import { paragraph } from '../../board/words/names.ts'
import { unusualTerms } from './terms.ts'

const { view } = defineProps<{ view: View }>()

const terms = computed(() => {
  const { seats: n, pace, moveSeconds, rules } = view
  const unusual = unusualTerms(rules)
  return paragraph([
    moveSeconds === null
      ? t('invitations.terms.noClock', { n })
      : t(`invitations.terms.${pace}`, { n, time: duration(moveSeconds, language.value) }),
    t(`invitations.terms.${rules.hands}`),
    ...(unusual.length > 0 ? [t('invitations.terms.changed', { terms: listOf(unusual) })] : []),
  ])
})
</script>

<template>
  <div class="small" data-terms>
    <p>{{ t(`board.together.${view.rules.victory}`) }}</p>
    <p class="muted">{{ terms }}</p>
  </div>
</template>
