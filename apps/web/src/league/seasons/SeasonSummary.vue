<script setup lang="ts">
import type { Season } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useSession } from '../../base/api/session.ts'
import ShareButton from '../../play/lobby/ShareButton.vue'
import { t } from '../../base/words/i18n.ts'
import UiCopy from '../../base/ui/UiCopy.vue'
import UiIcon from '../../base/ui/UiIcon.vue'
import StandingsTable from './StandingsTable.vue'
import { championText, progressText, summaryText } from './words.ts'

/** How a season stands, or how it ended. The slot comes before the standings. */
const { season, group } = defineProps<{ season: Season; group: { id: string; name: string } }>()
const summary = computed(() => summaryText(season, group.name))
const session = useSession()
const url = computed(() => session.link(`/groups/${group.id}/seasons/${season.id}`))
</script>

<template>
  <p class="small muted">{{ progressText(season) }}</p>
  <p v-if="season.champions.length > 0" class="champion on-lacquer" data-champion>
    <UiIcon name="star" />{{ championText(season) }}
  </p>
  <p v-else-if="season.status === 'finished'">{{ championText(season) }}</p>
  <slot />
  <StandingsTable v-if="season.standings.length > 0" :season />
  <div v-if="season.champions.length > 0" class="row">
    <UiCopy :text="summary" :label="t('seasons.summary.copy')" />
    <ShareButton :text="summary" :url />
  </div>
</template>

<style scoped>
.champion {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  padding: var(--space-4);
  border: 1px solid var(--gold);
  border-radius: var(--radius);
  color: var(--gold-ink);
  font: 700 var(--text-lg) var(--font-display);
  overflow-wrap: anywhere;
}
</style>
