<script setup lang="ts">
import { computed } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { t } from '../../base/words/i18n.ts'
import { rungText } from './words.ts'

const ladder = useFetched('GET /me/ladder', {}, { aside: true })
const text = computed(() => {
  const { rungs = [], climbed = 0 } = ladder.value ?? {}
  const next = rungs[climbed]
  if (next) return t('ladder.at', { n: climbed + 1, of: rungs.length, table: rungText(next) })
  return climbed > 0 ? t('ladder.top', { of: rungs.length }) : ''
})
</script>

<template>
  <p class="small">
    <RouterLink v-if="text" to="/ladder">{{ text }}</RouterLink>
  </p>
</template>

<style scoped>
/* It keeps its height while it loads, so that no game's row moves under a finger. */
p,
a {
  display: grid;
  align-items: center;
  justify-content: start;
  min-height: var(--target);
}
</style>
