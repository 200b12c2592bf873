<script setup lang="ts">
import { useFetched } from '../../base/api/fetched.ts'
import { useToday } from '../../base/api/today.ts'
import LinkRow from '../../play/lists/LinkRow.vue'
import { t } from '../../base/words/i18n.ts'

const list = useFetched('GET /me/mistakes', { query: useToday() }, { aside: true })
</script>

<template>
  <ul v-if="list.value?.due" class="plain-list">
    <LinkRow to="/mistakes" icon="refresh" :title="t('mistakes.due.row', { n: list.value.due })">
      {{ t('mistakes.due.text') }}
    </LinkRow>
  </ul>
</template>
