<script setup lang="ts">
import { useFetched } from '../api/fetched.ts'
import { useToday } from '../api/today.ts'
import LinkRow from '../lists/LinkRow.vue'
import { t } from '../locales/i18n.ts'

const list = useFetched('GET /me/mistakes', { query: useToday() }, { aside: true })
</script>

<template>
  <ul v-if="list.value?.due" class="plain-list">
    <LinkRow to="/mistakes" icon="refresh" :title="t('mistakes.due.row', { n: list.value.due })">
      {{ t('mistakes.due.text') }}
    </LinkRow>
  </ul>
</template>
