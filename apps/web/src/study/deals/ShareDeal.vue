<script setup lang="ts">
import type { DealResults } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useSession } from '../../base/api/session.ts'
import UiCopy from '../../base/ui/UiCopy.vue'
import { t } from '../../base/words/i18n.ts'
import ShareButton from '../../play/lobby/ShareButton.vue'
import { dayText, signed } from './words.ts'

/** It tells the margin, and no card or move. Its link leads to the deal, not to the game. */
const props = defineProps<{ day: string; results: DealResults; streak: number }>()
const session = useSession()
const url = computed(() => session.link(`/deal/${props.day}`))
const text = computed(() => {
  const { day, results, streak } = props
  return [
    t('deals.share.line', { date: dayText(day), margin: signed(results.mine?.margin ?? 0) }),
    ...(streak > 1 ? [`🔥 ${t('deals.streak', { n: streak })}`] : []),
  ].join('\n')
})
</script>

<template>
  <ShareButton :text :url :label="t('deals.share.button')">
    <UiCopy :text="`${text}\n${url}`" :label="t('deals.share.copy')" />
  </ShareButton>
</template>
