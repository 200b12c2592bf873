<script setup lang="ts">
import { computed } from 'vue'
import { facesAt, type Sitter } from './art/casting.ts'
import FaceDrawing from './art/FaceDrawing.vue'

const { seat, players } = defineProps<{ seat: number; players: readonly Sitter[] }>()
const face = computed(() => facesAt(players)[seat])
</script>

<template>
  <FaceDrawing v-if="face" :face :style="{ '--ground': `var(--seat-${seat})` }" />
</template>
