<script setup lang="ts">
import { computed } from 'vue'
import { CRESTS } from './art/crests.ts'
import type { Mood } from './mood.ts'

interface Look {
  readonly sky: string
  readonly skin: string
  /** The left brow, eye and moustache. The right ones mirror them. */
  readonly half: string
  readonly white?: string
  readonly mouth: string
  readonly teeth?: string
  readonly head: string
}

const LOOKS: Record<Mood, Look> = {
  calm: {
    sky: 'var(--gold)',
    skin: 'var(--skin)',
    half: 'M36 38q7 0 12 4l-1 1.5q-5-3-11-3.5ZM38 44q5 0 8 2.5-5 2.5-8-2.5ZM50 56q-6-1-12 3 7 1 12-1.5Z',
    mouth: 'M46 60.5h8v1h-8Z',
    head: '',
  },
  gloat: {
    sky: '#f0cd68',
    skin: 'var(--skin)',
    half: 'M36 38q5-5 12 1l-1 1.5q-6-4-11-2.5ZM37.5 45.5q4.5-5 9 .5-4.5-2.5-9-.5ZM50 54.5q-7 1-13-3.5 3 7 13 5Z',
    mouth: 'M42 57q8 2 16 0-2 8-8 8t-8-8Z',
    teeth: 'M43.5 58.2q6.5 1.4 13 0l-1 2.3q-5.5 1-11 0Z',
    head: 'rotate(-7 50 68)',
  },
  frown: {
    sky: '#76808c',
    skin: 'var(--skin)',
    half: 'M35 37l13 5 .5-5 .7 7.5-14.2-4.5ZM38 45l8.5 1.5q-5 3-8.5-1.5ZM50 55.5q-9-1-11 8 4-6 11-6Z',
    mouth: 'M44.5 63q5.5-6 11 0-5.5-3-11 0Z',
    head: 'rotate(4 50 68) translate(0 2)',
  },
  rage: {
    sky: '#7d140c',
    skin: '#f0a07c',
    half: 'M34 32l15 9.5-1.5 2.5-13.5-7ZM41.2 45a1.7 1.7 0 1 0 3.4 0 1.7 1.7 0 1 0-3.4 0ZM50 53.5q-8-1-14 5 8-2 14-3Z',
    white: 'M37 40.5l10 5q-9 6-10-5Z',
    mouth: 'M44 56.5h12l2.5 8.5q-8.5 2-17 0Z',
    teeth: 'M44.8 57.3h10.4l.5 2h-11.4ZM43.5 63h13l.4 1.3q-6.9 1.4-13.8 0Z',
    head: '',
  },
}
const MIRROR = 'matrix(-1 0 0 1 100 0)'

const { mood = 'calm' } = defineProps<{ mood?: Mood }>()
const look = computed(() => LOOKS[mood])
</script>

<template>
  <svg class="portrait" viewBox="8 3 84 84" aria-hidden="true" :data-mood="mood">
    <rect width="100" height="100" :fill="look.sky" />
    <path
      v-if="mood === 'rage'"
      d="M16 80Q4 52 15 30l6 12q-3-18 9-29l4 13Q38 8 50 2q12 6 16 24l4-13q12 11 9 29l6-12q11 22-1 50Z"
      fill="#ee8a2b"
    />
    <circle v-else cx="50" cy="44" r="34" fill="var(--card-paper)" opacity=".4" />
    <path
      d="M0 100c3-13 12-19 24-22l-7-27 21 13h24l21-13-7 27c12 3 21 9 24 22Z"
      fill="var(--takeda)"
    />
    <path d="M27 100l4-28 9-6h20l9 6 4 28Z" fill="var(--card-ink)" />
    <path d="M41 62h18v9l-9 7-9-7Z" fill="var(--skin-shade)" />
    <path :d="CRESTS.oda" transform="translate(50 82) scale(.09)" fill="var(--gold)" />
    <g :transform="look.head" fill="var(--card-ink)">
      <path d="M46 22l1-9c-2-5 3-11 14-10-4 2-3 4 4 5-7 1-10 3-11 6v8Z" />
      <path d="M31 48c-5-20 6-29 19-29s24 9 19 29Z" />
      <path d="M46 14h8v4h-8Z" fill="var(--takeda)" />
      <path
        d="M34 42l4-12q7 0 12 3 5-3 12-3l4 12c4-2 3 8-1 9-2 10-9 18-15 18s-13-8-15-18c-4-1-5-11-1-9Z"
        :fill="look.skin"
      />
      <g v-for="side in ['', MIRROR]" :key="side" :transform="side">
        <path :d="look.white" fill="var(--card-paper)" />
        <path :d="look.half" />
      </g>
      <path :d="look.mouth" />
      <path :d="look.teeth" fill="var(--card-paper)" />
      <path d="M47 66.5h6l-3 9Z" />
      <path d="M50 46l-2 6h3.5" fill="none" stroke="var(--card-ink)" stroke-width=".9" />
    </g>
  </svg>
</template>

<style>
:where(.portrait) {
  flex: none;
  width: 1em;
  height: 1em;
  border-radius: 50%;
}
</style>
