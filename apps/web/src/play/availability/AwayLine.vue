<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useHoliday } from './holiday.ts'

const AwayNotice = defineAsyncComponent(() => import('./AwayNotice.vue'))
const { holiday } = useHoliday({ aside: true })
</script>

<template>
  <AwayNotice v-if="holiday" :holiday />
</template>
