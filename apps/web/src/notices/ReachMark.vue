<script setup lang="ts">
import { t } from '../base/words/i18n.ts'
import UiIcon from '../base/ui/UiIcon.vue'
import { tableNotices } from './reach.ts'

defineProps<{ seat: number }>()
</script>

<template>
  <UiIcon
    v-if="tableNotices?.unreachable.includes(seat)"
    name="silent"
    :label="t('notices.table.mark')"
  />
</template>
