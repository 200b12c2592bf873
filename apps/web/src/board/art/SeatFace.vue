<script setup lang="ts">
import { computed } from 'vue'
import { facesAt, type Sitter } from './casting.ts'
import FaceDrawing from './FaceDrawing.vue'

const { seat, players } = defineProps<{ seat: number; players: readonly Sitter[] }>()
const face = computed(() => facesAt(players)[seat])
</script>

<template>
  <FaceDrawing v-if="face" :face />
</template>
