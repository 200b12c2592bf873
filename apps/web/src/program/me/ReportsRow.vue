<script setup lang="ts">
import { useFetched } from '../../base/api/fetched.ts'
import { t } from '../../base/words/i18n.ts'
import LinkRow from '../../play/lists/LinkRow.vue'

const mine = useFetched('GET /me/moderation', {}, { aside: true })
</script>

<template>
  <LinkRow
    v-if="mine.value && mine.value.waiting !== null"
    to="/reports"
    icon="shield"
    :title="t('moderation.title')"
    :urgent="mine.value.waiting > 0"
  >
    {{ t('moderation.waiting', { n: mine.value.waiting }) }}
  </LinkRow>
</template>
