<script setup lang="ts">
import type { GraphPoint } from '@nobunaga/bots'
import type { Contender } from '@nobunaga/engine'
import { chanceOf } from '@nobunaga/words/review'
import { computed, ref } from 'vue'
import { t } from '../../../base/words/i18n.ts'
import type { Figures } from '../study/options.ts'
import { useRoom } from '../study/room.ts'

/** Players often rise and fall together, and then only their dashes keep the lines apart. */
const DASHES = ['none', '7 3', '2 3', '9 3 2 3', '4 5']

type Point = Omit<GraphPoint, 'exact'>

const { figures } = defineProps<{ figures: Figures }>()
const room = useRoom()
const { study } = room
const last = computed(() => Math.max(study.played.length, study.steps.length) - 1)
const graph = computed(() => room.review?.graph ?? [])

/** The positions of the other line that have been judged. */
const branch = computed(() =>
  study.steps.slice(study.line?.from ?? Infinity).flatMap(({ number: n }) => {
    const outlook = figures.outlookAt(n)
    return outlook ? { ...outlook, n } : []
  }),
)
const slips = computed(() =>
  room.review?.choices.flatMap(({ move, seat, mark }) => {
    const point = mark && !room.isInherited(move) && graph.value.find(({ n }) => n === move)
    return point ? { move, seat, chance: chanceOf(point, seat) } : []
  }),
)

const across = (n: number): string => `${(100 * n) / last.value}%`
const points = (who: Contender, curve: readonly Point[] = graph.value): string =>
  curve.map((point) => `${point.n},${100 - 100 * chanceOf(point, who)}`).join(' ')

const battles = [1, 2].map((campaign) => {
  const moves = study.played.filter(
    ({ position }) => position.phase === 'battle' && position.campaign === campaign,
  )
  return { campaign, from: moves[0]?.number ?? 0, length: moves.length }
})

function moveAt(event: MouseEvent): number {
  const { left, width } = (event.currentTarget as Element).getBoundingClientRect()
  return Math.round((last.value * (event.clientX - left)) / width)
}

/** A drag is one jump, however many moves it passes. */
const dragging = ref(false)
function drag(event: PointerEvent): void {
  if (event.buttons !== 1) return
  const n = moveAt(event)
  if (dragging.value) study.visit(n)
  else room.jump(() => study.visit(n))
  dragging.value = true
}
</script>

<template>
  <div
    class="plot"
    role="img"
    :aria-label="t('room.graph.about')"
    data-graph
    @click="room.show(moveAt($event))"
    @pointerdown="dragging = false"
    @pointermove="drag"
  >
    <svg :viewBox="`0 0 ${last} 100`" preserveAspectRatio="none">
      <rect
        v-for="{ from, length } in battles"
        :key="from"
        :x="from"
        :width="length"
        height="100"
      />
      <polygon v-if="graph[0]" :points="`${graph[0].n},100 ${points('nobunaga')} ${last},100`" />
      <line class="half" y1="50" y2="50" :x2="last" />
      <g :class="{ faded: study.line }">
        <polyline class="his" :points="points('nobunaga')" />
        <g
          v-for="(_, seat) in room.voice.seats"
          :key="seat"
          :class="{ own: seat === room.voice.viewer }"
          :stroke-dasharray="seat === room.voice.viewer ? 'none' : DASHES[seat]"
        >
          <polyline class="casing" :points="points(seat)" />
          <polyline :points="points(seat)" :style="{ stroke: `var(--seat-${seat})` }" />
        </g>
      </g>
      <g v-for="(_, seat) in room.voice.seats" :key="seat" class="own">
        <polyline class="casing" :points="points(seat, branch)" />
        <polyline :points="points(seat, branch)" :style="{ stroke: `var(--seat-${seat})` }" />
      </g>
      <line class="cursor" :x1="study.at" :x2="study.at" y2="100" />
    </svg>
    <span
      v-for="{ move, seat, chance } in slips"
      :key="move"
      class="slip"
      :style="{ left: across(move), bottom: `${100 * chance}%`, background: `var(--seat-${seat})` }"
    />
    <span v-for="level in [100, 50, 0]" :key="level" class="level" :style="{ bottom: `${level}%` }">
      {{ level }}
    </span>
    <span
      v-for="{ move, type } in room.review?.turningPoints"
      :key="`${move} ${type}`"
      class="turn"
      :style="{ left: across(move) }"
    />
    <span
      v-for="{ campaign, from, length } in battles"
      :key="campaign"
      class="battle"
      :style="{ right: across(last - from - length) }"
    >
      {{ t('room.graph.battle', { n: campaign }) }}
    </span>
  </div>
</template>

<style scoped>
.plot {
  position: relative;
  height: clamp(4rem, 12dvh, 9rem);
  margin: var(--space-2) 0 var(--space-4) var(--space-5);
  color: var(--ink-soft);
  font-size: var(--text-xs);
  cursor: pointer;
  touch-action: pan-y pinch-zoom;
  user-select: none;
}
svg {
  display: block;
  width: 100%;
  height: 100%;
  overflow: visible;
  box-shadow: 0 0 0 1px var(--line);
}
svg * {
  vector-effect: non-scaling-stroke;
}
rect {
  fill: var(--gold-wash);
}
polygon {
  fill: var(--ink);
  opacity: 0.12;
}
polyline {
  fill: none;
  stroke-width: var(--weight, 1.5px);
  stroke-linejoin: round;
}
.own {
  --weight: 3px;
}
/* A seat's colour is too pale to stand on paper by itself. */
.casing {
  stroke: var(--card-ink);
  stroke-width: calc(var(--weight, 1.5px) + 1.5px);
}
.faded {
  opacity: 0.35;
}
.his {
  stroke: var(--ink);
  stroke-width: 1;
}
.half {
  stroke: var(--line);
}
.cursor {
  stroke: var(--accent);
  stroke-width: 2;
}
span {
  position: absolute;
  white-space: nowrap;
}
.level {
  right: calc(100% + var(--space-1));
  translate: 0 50%;
}
.battle {
  top: 100%;
}
.slip {
  width: 9px;
  height: 9px;
  border: 2px solid var(--ink);
  border-radius: 50%;
  translate: -50% 50%;
}
.turn {
  bottom: 100%;
  border: 5px solid transparent;
  border-top: 7px solid var(--lacquer);
  border-bottom: 0;
  translate: -50%;
}
</style>
