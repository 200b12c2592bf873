<script setup lang="ts">
import { FACTIONS, STANDARD_CARDS } from '@nobunaga/engine'
import ScreenPainting from './art/ScreenPainting.vue'
import FactionCard from './FactionCard.vue'
import NobunagaPortrait from './NobunagaPortrait.vue'
</script>

<template>
  <div class="table-art" aria-hidden="true">
    <ScreenPainting />
    <NobunagaPortrait class="lord" />
    <FactionCard
      v-for="(faction, n) in FACTIONS"
      :key="faction"
      class="card"
      :style="{ '--turn': n - 2.5 }"
      :faction
      :values="STANDARD_CARDS[faction]"
    />
  </div>
</template>

<style scoped>
.table-art {
  position: relative;
  width: 100%;
  aspect-ratio: 16 / 9;
  overflow: hidden;
  border-radius: var(--radius-lg);
  container-type: inline-size;
  isolation: isolate;
  box-shadow: 0 0 0 1px var(--gold);
}
.lord {
  position: absolute;
  top: 2.5cqw;
  left: 36.5cqw;
  font-size: 27cqw;
  box-shadow:
    0 0 0 0.6cqw var(--black-lacquer),
    0 0 0 0.9cqw var(--gold);
}
.table-art .card {
  --card: 14cqw;
  position: absolute;
  top: 28cqw;
  left: 43cqw;
  transform-origin: 50% 135cqw;
  rotate: calc(var(--turn) * 6.2deg);
}
</style>
