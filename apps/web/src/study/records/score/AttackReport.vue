<script setup lang="ts">
import type { Attack } from '@nobunaga/engine'
import { computed } from 'vue'
import FactionChip from '../../../board/FactionChip.vue'
import { paragraph, type Voice } from '../../../board/words/names.ts'
import { leaderReason, tieReasons } from '../../../board/words/reasons.ts'
import { scorerList } from '../../../board/words/sentences.ts'
import { t } from '../../../base/words/i18n.ts'

/** What the people at the table must now do with their cards. */
const { attack, seats } = defineProps<{ attack: Attack; seats: Voice['seats'] }>()
const voice = computed(() => ({ seats, viewer: null }))
const reasons = computed(() => [
  ...tieReasons(voice.value, attack),
  ...(attack.reserved > 0 ? [t('score.reserved', { n: attack.reserved })] : []),
  leaderReason(voice.value, attack),
])
</script>

<template>
  <p class="report small" data-report>
    <FactionChip :faction="attack.faction" named />
    <strong>{{ t('board.log.scored', { scorers: scorerList(voice, attack) }) }}</strong>
    {{ paragraph(reasons) }}
  </p>
</template>

<style scoped>
.report {
  padding: var(--space-2) var(--edge);
  border-top: 1px solid var(--line);
  background: var(--gold-wash);
  overflow-wrap: anywhere;
}
.faction-chip {
  margin-inline-end: var(--space-2);
  vertical-align: middle;
}
</style>
