<script setup lang="ts">
import { whenever } from '@vueuse/core'
import { useRouter } from 'vue-router'
import { useGame } from '../../base/api/game.ts'
import { t } from '../../base/words/i18n.ts'

const { id } = defineProps<{ id: string }>()
const router = useRouter()
const { view } = useGame(id)
// The result stays up until everyone has sat down again.
whenever(
  () => view.value?.status === 'playing',
  () => void router.replace(`/games/${id}/screen`),
  { immediate: true },
)
</script>

<template>
  <p v-if="view?.status === 'open'">{{ t('television.follows') }}</p>
</template>
