<script setup lang="ts">
import { DAY_MS } from '@nobunaga/protocol'
import { computed, reactive } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { t } from '../../base/words/i18n.ts'
import LinkRow from '../../play/lists/LinkRow.vue'
import PageLinks from '../../play/lists/PageLinks.vue'
import { attemptText } from './words.ts'

/** A deal outlasts midnight: a game of it may still count, and friends' results still come in. */
const { today } = defineProps<{ today: string }>()
const date = computed(() => new Date(Date.parse(today) - DAY_MS).toISOString().slice(0, 10))
const deal = useFetched('GET /me/deal', { query: reactive({ date }) }, { aside: true })
const mine = computed(() => deal.value?.mine)
</script>

<template>
  <PageLinks v-if="mine && mine.status !== 'cancelled'">
    <LinkRow
      :to="`/deal/${date}`"
      :icon="mine.compared ? 'check' : 'cards'"
      :title="t('deals.yesterday')"
      :urgent="mine.status === 'playing'"
    >
      {{ attemptText(mine) }}
    </LinkRow>
  </PageLinks>
</template>
