<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { t } from '../../base/words/i18n.ts'
import PlayRung from './PlayRung.vue'

const { view, rung } = defineProps<{ view: View; rung: number }>()
const ladder = useFetched('GET /me/ladder', {}, { aside: true })
const isLast = computed(() => rung === ladder.value?.rungs.length)
const won = computed(() => view.result?.winners.includes(view.you ?? -1))
</script>

<template>
  <PlayRung v-if="view.climbed && !isLast" :rung="rung + 1">
    {{ t('ladder.next', { n: rung + 1 }) }}
  </PlayRung>
  <PlayRung v-else :rung>{{ t('ladder.again', { n: rung }) }}</PlayRung>
  <p v-if="won" class="said" data-rung-end>
    {{
      t(view.climbed ? (isLast ? 'ladder.last' : 'ladder.climbed') : 'ladder.helped', { n: rung })
    }}
  </p>
</template>

<style scoped>
.said {
  flex-basis: 100%;
  order: -1;
  font-weight: 600;
  text-align: center;
}
</style>
