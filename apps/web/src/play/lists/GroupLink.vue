<script setup lang="ts">
import { useOwnGroup } from '../../base/api/groups.ts'
import UiIcon from '../../base/ui/UiIcon.vue'

/** Leads from a table to its group. Only members see it. */
const { id } = defineProps<{ id: string }>()
const group = useOwnGroup(id)
</script>

<template>
  <RouterLink v-if="group" :to="`/groups/${id}`" data-group-link>
    <UiIcon name="users" /><bdi class="truncate">{{ group.name }}</bdi>
  </RouterLink>
</template>

<style scoped>
a {
  display: flex;
  align-items: center;
  justify-self: start;
  gap: var(--space-2);
  min-width: var(--target);
  max-width: 100%;
  min-height: var(--target);
}
</style>
