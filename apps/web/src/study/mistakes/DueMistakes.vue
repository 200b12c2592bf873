<script setup lang="ts">
import { useFetched } from '../../base/api/fetched.ts'
import { useToday } from '../../base/api/today.ts'
import LinkRow from '../../play/lists/LinkRow.vue'
import { t } from '../../base/words/i18n.ts'

const list = useFetched('GET /me/mistakes', { query: useToday() }, { aside: true })
</script>

<template>
  <LinkRow
    v-if="list.value?.due"
    to="/mistakes"
    icon="refresh"
    :title="t('mistakes.due.row', { n: list.value.due })"
  >
    {{ t('mistakes.due.text') }}
  </LinkRow>
</template>
