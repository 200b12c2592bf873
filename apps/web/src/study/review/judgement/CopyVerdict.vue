<script setup lang="ts">
import type { Result } from '@nobunaga/engine'
import { defeats } from '@nobunaga/words/review'
import { computed } from 'vue'
import { useSession } from '../../../base/api/session.ts'
import type { Step } from '../../../board/steps.ts'
import { verdict } from '../../../board/words/sentences.ts'
import { t, words } from '../../../base/words/i18n.ts'
import UiCopy from '../../../base/ui/UiCopy.vue'
import { useRoom } from '../study/room.ts'
import { standings } from './standings.ts'

const { result } = defineProps<{ result: Result }>()
const room = useRoom()
const session = useSession()

const text = computed(() => {
  const { named: voice, study, review, view } = room
  const passages = review ? defeats({ words, voice, steps: study.played }, review) : []
  return [
    verdict(voice, (study.played.at(-1) as Step).position),
    standings(voice, result).join(' · '),
    ...passages.map(({ lead = '', text }) => words.paragraph([lead, text])),
    session.link(`/games/${view.id}/review`),
  ].join('\n')
})
</script>

<template>
  <div class="row"><UiCopy :text :label="t('review.verdict.copy')" /></div>
</template>
