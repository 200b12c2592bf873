<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useFetched } from '../../../base/api/fetched.ts'
import { useSession } from '../../../base/api/session.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import { t } from '../../../base/words/i18n.ts'
import { dealPath } from '../../../play/games/deal-path.ts'
import { signed } from '../../deals/words.ts'

/** The page of results has the rest. */
const LISTED = 3

const { id, deal } = defineProps<{ id: string; deal: NonNullable<View['deal']> }>()
const session = useSession()
const keeping = { enabled: () => session.user, aside: true }
const results = deal.game
  ? useFetched(
      'GET /games/:id/challenges/:seat',
      { params: { id: deal.game, seat: deal.seat } },
      keeping,
    )
  : useFetched('GET /deals/:date', { params: { date: deal.day ?? '' } }, keeping)
const friends = computed(() =>
  results.value?.results.filter(({ game }) => game !== id).slice(0, LISTED),
)
</script>

<template>
  <section class="stack small" data-parted-links>
    <h2>{{ t('parted.title') }}</h2>
    <p class="muted">{{ t('parted.about') }}</p>
    <p v-if="deal.game || friends?.length" class="muted">{{ t('parted.beside') }}</p>
    <div class="row">
      <UiButton v-if="deal.game" icon="branch" :to="`/games/${id}/beside/${deal.game}`">
        {{ t('parted.first') }}
      </UiButton>
      <UiButton
        v-for="{ user, margin, game } in friends"
        :key="game"
        icon="branch"
        :to="`/games/${id}/beside/${game}`"
      >
        <bdi>{{ user.name }}</bdi> {{ signed(margin) }}
      </UiButton>
      <UiButton icon="users" :to="dealPath(deal)">{{ t('game.deal.results') }}</UiButton>
    </div>
  </section>
</template>

<style scoped>
section {
  --gap: var(--space-2);
}
h2 {
  font-size: var(--text-md);
}
</style>
