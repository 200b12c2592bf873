<script setup lang="ts">
import { computed } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import LinkRow from '../../play/lists/LinkRow.vue'
import { listOf, t } from '../../base/words/i18n.ts'
import { useToday } from '../../base/api/today.ts'

const { group } = defineProps<{ group: string }>()
const input = { params: { id: group }, query: useToday() }
const daily = useFetched('GET /groups/:id/puzzle', input, { aside: true })
const names = computed(() => daily.value?.solvers.map(({ name }) => name) ?? [])
</script>

<template>
  <ul v-if="daily.value" class="plain-list">
    <LinkRow :to="`/puzzles/${daily.value.puzzle}`" icon="hint" :title="t('puzzles.daily.title')">
      {{
        names.length > 0
          ? t('puzzles.daily.by', { names: listOf(names) })
          : t('puzzles.daily.noOne')
      }}
    </LinkRow>
  </ul>
</template>
