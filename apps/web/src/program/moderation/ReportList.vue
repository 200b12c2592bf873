<script setup lang="ts">
import type { ReportsQuery } from '@nobunaga/protocol'
import { computed } from 'vue'
import { usePaged } from '../../base/api/paged.ts'
import { useShifting } from '../../base/ui/shifting.ts'
import PagedEnd from './PagedEnd.vue'
import ReportCard from './ReportCard.vue'

const { status } = defineProps<{ status: ReportsQuery['status'] }>()
const list = usePaged('GET /reports', { query: { status } })
const reports = computed(() => list.pages?.flatMap((page) => page.reports) ?? [])
const held = useShifting(() => reports.value.map(({ id }) => id).join())
</script>

<template>
  <ReportCard v-for="report in reports" :key="report.id" :report :held :refresh="list.refresh" />
  <PagedEnd :list :empty="reports.length === 0" />
</template>
