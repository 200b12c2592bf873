<script setup lang="ts">
import type { Result } from '@nobunaga/engine'
import { contenders, defeats, type Passage, type Told } from '@nobunaga/words/review'
import { computed } from 'vue'
import type { Fetched } from '../../../base/api/fetched.ts'
import { useSession } from '../../../base/api/session.ts'
import type { Step } from '../../../board/steps.ts'
import { paragraph } from '../../../board/words/names.ts'
import { nameOf, verdict, type Voice } from '../../../board/words/sentences.ts'
import { t, words } from '../../../base/words/i18n.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import UiCopy from '../../../base/ui/UiCopy.vue'
import { useRoom } from '../study/room.ts'
import PassageLink from './PassageLink.vue'

const props = defineProps<{
  result: Result
  analysis: Pick<Fetched<unknown>, 'error' | 'refresh'>
}>()
const room = useRoom()
const session = useSession()
const { played: steps } = room.study

const headline = computed(() => verdict(room.voice, (steps.at(-1) as Step).position))
const scoresIn = (voice: Voice): string[] =>
  contenders(voice.seats)
    .map((who) => ({
      who,
      points: who === 'nobunaga' ? props.result.nobunaga : (props.result.scores[who] ?? 0),
    }))
    .toSorted((a, b) => b.points - a.points)
    .map(({ who, points }) => `${nameOf(voice, who)} ${points}`)
const passagesIn = (voice: Voice, lists?: Told['lists']): Passage[] =>
  room.review ? defeats({ words, voice, steps, lists }, room.review) : []
const passages = computed(() => passagesIn(room.voice, room.lists))
const text = computed(() => {
  const link = session.link(`/games/${room.view.id}/review`)
  const losses = passagesIn(room.named).map(({ lead = '', text }) => paragraph([lead, text]))
  const result = verdict(room.named, (steps.at(-1) as Step).position)
  return [result, scoresIn(room.named).join(' · '), ...losses, link].join('\n')
})
</script>

<template>
  <section class="verdict on-lacquer" data-verdict :data-complete="room.review?.complete">
    <div>
      <h2>{{ headline }}</h2>
      <ul class="scores row plain-list muted">
        <li v-for="score in scoresIn(room.voice)" :key="score">{{ score }}</li>
      </ul>
    </div>
    <template v-if="room.review?.complete">
      <ul v-if="passages.length" class="plain-list">
        <PassageLink v-for="passage in passages" :key="passage.lead" :passage />
      </ul>
      <div class="foot row"><UiCopy :text :label="t('review.verdict.copy')" /></div>
    </template>
    <div v-else-if="analysis.error" class="row" role="alert">
      {{ analysis.error }}
      <UiButton icon="refresh" @click="analysis.refresh">{{ t('ui.retry') }}</UiButton>
    </div>
    <label v-else class="small">
      {{ t('review.judging', { n: room.review?.judged ?? 0, total: steps.length - 1 }) }}
      <progress :value="room.review?.judged ?? 0" :max="steps.length - 1" />
    </label>
  </section>
</template>

<style scoped>
.verdict {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  padding: var(--space-4);
  border: 1px solid var(--gold);
  border-radius: var(--radius-lg);
}
h2 {
  color: var(--gold-ink);
  font-size: var(--text-xl);
}
.scores {
  gap: 0 var(--space-4);
  margin-top: var(--space-1);
}
.foot {
  margin-top: auto;
}
progress {
  display: block;
  width: 100%;
  accent-color: var(--gold);
}
</style>
