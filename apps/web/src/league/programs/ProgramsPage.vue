<script setup lang="ts">
import { LIMITS } from '@nobunaga/protocol'
import { useFetched } from '../../base/api/fetched.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiPending from '../../base/ui/UiPending.vue'
import { t } from '../../base/words/i18n.ts'
import EntrantTable from './EntrantTable.vue'

usePageTitle(() => t('home.links.programs.title'))
const programs = useFetched('GET /programs', {})
const games = LIMITS.trialGames
</script>

<template>
  <div class="page stack">
    <h1>{{ t('home.links.programs.title') }}</h1>
    <p class="muted">{{ t('programs.about', { games }) }}</p>
    <template v-if="programs.value">
      <EntrantTable :title="t('programs.ranked')" :entrants="programs.value.ranked" />
      <p v-if="programs.value.ranked.every(({ level }) => level)">
        {{ t('programs.none', { games }) }}
      </p>
      <EntrantTable
        v-if="programs.value.unranked.length > 0"
        :title="t('programs.unranked', { games })"
        :entrants="programs.value.unranked"
      />
      <p class="small muted">{{ t('programs.intervals') }}</p>
    </template>
    <UiPending v-else :error="programs.error" @retry="programs.refresh" />
    <p>
      {{ t('programs.enter') }} <a href="/api-docs">{{ t('programs.api') }}</a>
    </p>
  </div>
</template>
