<script setup lang="ts">
import FactionCard from '../../../board/FactionCard.vue'
import NobunagaPortrait from '../../../board/NobunagaPortrait.vue'
import UiIcon from '../../../base/ui/UiIcon.vue'
import { useCardTable } from '../card-table.ts'
import GeneralPortrait from './GeneralPortrait.vue'

const MARKET = ['mori', 'uesugi', 'ashikaga', 'takeda'] as const
const table = useCardTable()
</script>

<template>
  <div class="round" aria-hidden="true">
    <div v-for="(faction, seat) in MARKET" :key="faction" class="pick">
      <FactionCard :faction :values="table[faction]" />
      <UiIcon name="down" />
      <GeneralPortrait v-if="seat < 3" class="taker" :seat />
      <NobunagaPortrait v-else class="taker" />
    </div>
  </div>
</template>

<style scoped>
.round {
  display: flex;
  gap: 4cqw;
}
.pick {
  display: grid;
  justify-items: center;
}
.pick:last-child {
  margin-left: 5cqw;
}
.taker {
  font-size: calc(var(--card) * 0.85);
  box-shadow: 0 0 0 2px var(--black-lacquer);
}
</style>
