<script setup lang="ts">
import { movesFrom, originOf, type Source } from '@nobunaga/protocol'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import { makeLine } from '../../board/lines.ts'

const { source } = defineProps<{ source: Source }>()

const link = computed(() => {
  const origin = originOf(source)
  if (!origin) return undefined
  const { game, move, line } = origin
  const to = `/games/${game}/review?move=${movesFrom(origin)}`
  if (!line) return { to, text: t('game.fork.source', { n: move }) }
  return {
    to: `${to}&line=${makeLine({ from: move, moves: line })}`,
    text: t('game.fork.line', { n: move + 1 }),
  }
})
</script>

<template>
  <UiBadge v-if="source.takenBack" icon="left">{{ t('game.takeback.badge') }}</UiBadge>
  <RouterLink v-if="link" :to="link.to" class="source-link">{{ link.text }}</RouterLink>
  <strong v-if="source.sameDeck">{{ t('game.fork.sameDeck') }}</strong>
</template>

<style scoped>
.source-link {
  align-content: center;
  min-height: var(--target);
}
</style>
