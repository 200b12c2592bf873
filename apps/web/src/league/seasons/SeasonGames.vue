<script setup lang="ts">
import type { Season } from '@nobunaga/protocol'
import LinkRow from '../../play/lists/LinkRow.vue'
import { listOf, t } from '../../base/words/i18n.ts'

defineProps<{ games: Season['games'] }>()
</script>

<template>
  <ul class="plain-list stack">
    <LinkRow
      v-for="{ id, status, players } in games"
      :key="id"
      :to="`/games/${id}${status === 'finished' ? '/review' : ''}`"
      :title="listOf(players.map(({ name }) => name))"
      :icon="status === 'playing' ? 'play' : status === 'finished' ? 'chart' : 'close'"
    >
      {{ t(`seasons.game.${status === 'open' ? 'playing' : status}`) }}
    </LinkRow>
  </ul>
</template>

<style scoped>
ul {
  --gap: var(--space-2);
}
</style>
