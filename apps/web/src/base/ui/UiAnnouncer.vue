<script setup lang="ts">
import { announcements } from './announce.ts'

const before = announcements.value.at(-1)?.id ?? 0
</script>

<template>
  <div class="sr-only" aria-live="polite" aria-relevant="additions" data-announcer>
    <p v-for="{ id, text } in announcements.filter(({ id }) => id > before)" :key="id">
      {{ text }}
    </p>
  </div>
</template>
