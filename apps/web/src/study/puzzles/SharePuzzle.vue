<script setup lang="ts">
import type { PuzzleResult } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useSession } from '../../base/api/session.ts'
import ShareButton from '../../play/lobby/ShareButton.vue'
import { language, t } from '../../base/words/i18n.ts'
import UiCopy from '../../base/ui/UiCopy.vue'
import { streakOf } from './progress.ts'
import { usePuzzleResults } from './results.ts'

/** It tells how a day's puzzle went, and nothing of its moves or its theme. */
const { id, result } = defineProps<{ id: string; result: PuzzleResult | undefined }>()
const session = useSession()
const results = usePuzzleResults()
const url = computed(() => session.link(`/puzzles/${id}`))

const told = computed(() => {
  if (!result?.date) return undefined
  const date = new Date(result.date).toLocaleDateString(language.value, {
    dateStyle: 'medium',
    timeZone: 'UTC',
  })
  const n = streakOf(results.all, result.date)
  return [
    t(result.solved ? 'puzzles.share.solved' : 'puzzles.share.missed', { date }),
    ...(n > 1 ? [`🔥 ${t('puzzles.daily.streak', { n })}`] : []),
    t('puzzles.invitation'),
  ].join('\n')
})
</script>

<template>
  <ShareButton
    :text="told ?? t('puzzles.invitation')"
    :url
    :label="told && t('puzzles.share.button')"
  >
    <UiCopy
      :variant="told ? undefined : 'quiet'"
      :text="told ? `${told}\n${url}` : url"
      :label="t(told ? 'puzzles.share.copy' : 'puzzles.copy')"
    />
  </ShareButton>
</template>
