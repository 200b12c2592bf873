<script setup lang="ts">
import { CRESTS } from './art/crests.ts'
</script>

<template>
  <svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">
    <rect width="100" height="100" fill="var(--gold)" />
    <circle cx="50" cy="44" r="37" fill="var(--card-paper)" opacity=".4" />
    <path
      d="M0 100c3-13 12-19 24-22l-7-27 21 13h24l21-13-7 27c12 3 21 9 24 22Z"
      fill="var(--takeda)"
    />
    <g fill="var(--card-ink)">
      <path d="M27 100l4-28 9-6h20l9 6 4 28Z" />
      <path d="M46 22l1-9c-2-5 3-11 14-10-4 2-3 4 4 5-7 1-10 3-11 6v8Z" />
      <path d="M31 48c-5-20 6-29 19-29s24 9 19 29Z" />
    </g>
    <path d="M46 14h8v4h-8Z" fill="var(--takeda)" />
    <path d="M41 62h18v9l-9 7-9-7Z" fill="var(--skin-shade)" />
    <path
      d="M34 42l4-12q7 0 12 3 5-3 12-3l4 12c4-2 3 8-1 9-2 10-9 18-15 18s-13-8-15-18c-4-1-5-11-1-9Z"
      fill="var(--skin)"
    />
    <path
      d="M36 38q7 0 12 5l-1 1q-5-3-11-4ZM64 38q-7 0-12 5l1 1q5-3 11-4ZM38 44q5 0 8 2.5-5 2.5-8-2.5ZM62 44q-5 0-8 2.5 5 2.5 8-2.5ZM50 56q-6-1-12 3 7 1 12-1.5 5 2.5 12 1.5-6-4-12-3ZM47 64h6l-3 10Z"
      fill="var(--card-ink)"
    />
    <path
      d="M50 46l-2 7h3.5M46.5 61h7"
      fill="none"
      stroke="var(--card-ink)"
      stroke-width=".9"
      stroke-linecap="round"
    />
    <path :d="CRESTS.oda" transform="translate(50 88) scale(.16)" fill="var(--gold)" />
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
