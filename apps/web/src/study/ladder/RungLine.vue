<script setup lang="ts">
import { RUNG_GENERALS } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { t } from '../../base/words/i18n.ts'
import FaceDrawing from '../../board/art/FaceDrawing.vue'

const ladder = useFetched('GET /me/ladder', {}, { aside: true })
const general = computed(() => ladder.value && RUNG_GENERALS[ladder.value.climbed])
const text = computed(() => {
  const { rungs = [], climbed = 0 } = ladder.value ?? {}
  if (general.value) {
    const name = t(`ladder.generals.${general.value}.name`)
    return t('ladder.at', { n: climbed + 1, of: rungs.length, name })
  }
  return climbed > 0 ? t('ladder.top', { of: rungs.length }) : ''
})
</script>

<template>
  <p class="small">
    <RouterLink v-if="text" to="/ladder">
      <FaceDrawing v-if="general" class="face" :face="general" />
      {{ text }}</RouterLink
    >
  </p>
</template>

<style scoped>
/* It keeps its height while it loads, so that no game's row moves under a finger. */
p,
a {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: var(--target);
}
.face {
  font-size: 32px;
}
</style>
