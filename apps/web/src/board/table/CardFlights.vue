<script setup lang="ts">
import { nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import FactionCard from '../FactionCard.vue'
import LeaderCard from '../LeaderCard.vue'
import { FLIGHT_MS, prefersStillness } from '../pace.ts'
import { useSitting } from '../sitting.ts'
import { flightsOf, type Flight } from './flights.ts'

const WIDTH = 64
const HEIGHT = WIDTH * 1.42
const STAGGER_MS = 220

const sitting = useSitting()
const sky = useTemplateRef<HTMLElement>('sky')
const flights = shallowRef<readonly Flight[]>([])

/** The card itself where the table shows it, or else the place that holds it. */
function find(spot: string, card: string): Element | undefined {
  const all = (name: string): Element[] => [
    ...(sky.value?.parentElement?.querySelectorAll(`[data-spot="${name}"]`) ?? []),
  ]
  return all(`${spot} ${card}`).at(-1) ?? all(spot)[0]
}

function pose(element: Element | undefined): Keyframe | undefined {
  if (!element || !sky.value) return undefined
  const box = element.getBoundingClientRect()
  const origin = sky.value.getBoundingClientRect()
  // A television enlarges the whole board.
  const zoom = origin.width / sky.value.offsetWidth
  const x = (box.x + box.width / 2 - origin.x) / zoom - WIDTH / 2
  const y = (box.y + box.height / 2 - origin.y) / zoom - HEIGHT / 2
  return {
    translate: `${x}px ${y}px`,
    scale: Math.max(0.25, box.height / zoom / HEIGHT),
  }
}

// Runs before the table is redrawn, while the cards still lie where they set off from.
watch(
  () => sitting.value.step.number,
  async (now, before) => {
    const moving = now === before + 1 && !prefersStillness.value
    const planned = moving ? sitting.value.step.happened.flatMap(flightsOf) : []
    const starts = planned.map(({ from, card }) => pose(find(from, card)))
    flights.value = planned
    await nextTick()
    planned.forEach(({ to, card }, n) => {
      const start = starts[n]
      const end = pose(find(to, card))
      if (!start || !end) return
      const frames = [
        { ...start, opacity: 1 },
        { scale: Math.max(0.8, Number(start.scale)), offset: 0.4 },
        { opacity: 1, offset: 0.95 },
        { ...end, opacity: 0 },
      ]
      const timing = { duration: FLIGHT_MS, delay: n * STAGGER_MS, easing: 'ease-in-out' }
      sky.value?.children[n]?.animate(frames, { ...timing, fill: 'backwards' })
    })
  },
  { flush: 'sync' },
)
</script>

<template>
  <div ref="sky" class="sky" :style="{ '--card': `${WIDTH}px` }" aria-hidden="true">
    <div v-for="({ card }, n) in flights" :key="`${sitting.step.number} ${n}`" class="flight">
      <LeaderCard v-if="card === 'leader'" />
      <FactionCard v-else :faction="card" :values="sitting.position.rules.cards[card]" />
    </div>
  </div>
</template>

<style scoped>
.sky {
  position: absolute;
  inset: 0;
  z-index: 3;
  overflow: clip;
  pointer-events: none;
}
.flight {
  position: absolute;
  opacity: 0;
}
</style>
