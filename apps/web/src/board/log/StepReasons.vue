<script setup lang="ts">
import { computed } from 'vue'
import AttackRanking from '../AttackRanking.vue'
import { happeningOf, type Step } from '../steps.ts'
import type { Voice } from '../words/names.ts'
import { stepReasons } from '../words/reasons.ts'

const props = defineProps<{ step: Step; voice: Voice }>()
const attack = computed(() => happeningOf(props.step, 'attack'))
</script>

<template>
  <div class="reasons stack">
    <AttackRanking v-if="attack" :attack :voice />
    <p v-for="reason in stepReasons(voice, step)" :key="reason">{{ reason }}</p>
  </div>
</template>

<style scoped>
.reasons {
  gap: var(--space-2);
}
</style>
