<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../base/words/i18n.ts'
import UiBadge from '../../../base/ui/UiBadge.vue'
import { useRoom } from '../study/room.ts'

/** A move of the real game. */
const props = defineProps<{ move: number }>()
const room = useRoom()
const mark = computed(() => room.review?.choices.find(({ move }) => move === props.move)?.mark)
</script>

<template>
  <UiBadge v-if="room.isInherited(move)">{{ t('room.inherited.badge') }}</UiBadge>
  <UiBadge v-else-if="mark" :tone="mark === 'blunder' ? 'urgent' : 'gold'">
    {{ t(`review.marks.${mark}`) }}
  </UiBadge>
</template>
