<script setup lang="ts">
import { percent } from '@nobunaga/words/review'
import { computed } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import { t } from '../../base/words/i18n.ts'

/** For a finished game's row. All rows share the one reply. */
const { game } = defineProps<{ game: string }>()
const mine = useFetched('GET /me/performance', {})
const judged = computed(() => mine.value?.games.find((one) => one.game === game))
</script>

<template>
  <UiBadge v-if="judged" icon="chart">
    {{ t('mistakes.progress.game', { accuracy: percent(judged.accuracy) }) }} ·
    {{ t('mistakes.progress.marked', { n: judged.mistakes }) }}
  </UiBadge>
</template>
