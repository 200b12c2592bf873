<script setup lang="ts">
import { computed } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { useToday } from '../../base/api/today.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import { t } from '../../base/words/i18n.ts'
import LinkRow from '../../play/lists/LinkRow.vue'
import { attemptText } from './words.ts'

const deal = useFetched('GET /me/deal', { query: useToday() }, { aside: true })
const mine = computed(() => deal.value?.mine)
const streak = computed(() => deal.value?.streak ?? 0)
</script>

<template>
  <LinkRow
    to="/deal"
    :icon="mine?.compared ? 'check' : 'cards'"
    :title="t('deals.title')"
    :urgent="!mine || mine.status === 'playing'"
  >
    {{ attemptText(mine) }}
    <template v-if="streak > 1" #badges>
      <UiBadge tone="gold">{{ t('deals.streak', { n: streak }) }}</UiBadge>
    </template>
  </LinkRow>
</template>
