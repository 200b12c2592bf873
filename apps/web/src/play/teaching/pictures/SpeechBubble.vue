<script setup lang="ts">
import NobunagaPortrait from '../../../board/NobunagaPortrait.vue'

defineProps<{ large?: boolean }>()
</script>

<template>
  <div class="speech">
    <NobunagaPortrait class="speaker" :class="{ large }" />
    <p><slot /></p>
  </div>
</template>

<style scoped>
.speech {
  display: flex;
  align-items: center;
  gap: var(--space-4);
}
.speaker {
  font-size: 15cqw;
  box-shadow: 0 0 0 2px var(--black-lacquer);
}
.large {
  font-size: 30cqw;
}
p {
  position: relative;
  padding: var(--space-2) var(--space-3);
  border: 2px solid;
  border-radius: var(--radius-lg);
  background: var(--card-paper);
  color: var(--card-ink);
  font: 700 var(--text-md) / 1.3 var(--font-display);
}
p::before {
  content: '';
  position: absolute;
  top: calc(50% - 6px);
  left: -8px;
  width: 12px;
  height: 12px;
  border: solid;
  border-width: 0 0 2px 2px;
  background: inherit;
  rotate: 45deg;
}
</style>
