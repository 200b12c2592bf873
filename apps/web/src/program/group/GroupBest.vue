<script setup lang="ts">
import { isHeadStartStep, nextHeadStart, type HeadStartStep } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { paragraph } from '../../board/words/names.ts'
import LinkRow from '../../play/lists/LinkRow.vue'
import { t } from '../../base/words/i18n.ts'

const { id } = defineProps<{ id: string }>()
const reply = useFetched('GET /groups/:id/best', { params: { id } }, { aside: true })
const best = computed(() => reply.value?.best)

function text(n: number): string {
  const next = nextHeadStart(n)
  const step = (points: HeadStartStep): string => t(`options.headStart.steps.${points}`)
  const kind = n === 0 ? 'plain' : isHeadStartStep(n) ? 'named' : 'other'
  return paragraph([
    t(`groups.best.${kind}`, { n, step: isHeadStartStep(n) ? step(n) : '' }),
    ...(next ? [t('groups.best.next', { n: next, step: step(next) })] : []),
  ])
}
</script>

<template>
  <ul v-if="best" class="plain-list">
    <LinkRow :to="`/games/${best.game}`" icon="flag" :title="t('groups.best.title')">
      {{ text(best.headStart) }}
    </LinkRow>
  </ul>
</template>
