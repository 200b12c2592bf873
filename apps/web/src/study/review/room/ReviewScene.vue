<script setup lang="ts">
import { watch } from 'vue'
import { useScene } from '../../../board/scene.ts'
import AttackScene from '../../../board/scenes/AttackScene.vue'
import { useSitting } from '../../../board/sitting.ts'
import { replayedBeats } from './autoplay.ts'

const sitting = useSitting()
const { scene, start, cut } = useScene()

watch(
  () => sitting.value.step,
  (step, before) => start(step, step.number === before.number + 1 ? replayedBeats(step) : []),
)
</script>

<template>
  <AttackScene v-if="scene" :scene :voice="sitting.voice" data-scene @click="cut" />
</template>
