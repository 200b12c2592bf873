<script setup lang="ts">
defineProps<{ seat: number }>()
const HORNS = [
  'M50 31C36 29 26 18 27 4c5 12 13 17 23 18 10-1 18-6 23-18 1 14-9 25-23 27Z',
  'M50 30 30 14l12 6-4-15 9 12 3-15 3 15 9-12-4 15 12-6Z',
  'M18 14c14 14 44 14 66-8-8 28-50 34-66 8Z',
]
const LACINGS = ['var(--uesugi)', 'var(--azai-asakura)', 'var(--mori)']
</script>

<template>
  <svg class="general" viewBox="0 0 100 100" aria-hidden="true">
    <rect width="100" height="100" fill="var(--card-paper)" />
    <path
      d="M6 100c4-18 20-24 44-24s40 6 44 24ZM14 68c4-18 12-28 36-28s32 10 36 28q-36 10-72 0Z"
      :fill="LACINGS[seat]"
    />
    <path
      d="M17 61h66M21 54h58M12 94h76M20 86h60"
      stroke="var(--gold)"
      stroke-dasharray="2 2"
      stroke-width="2"
    />
    <path d="M33 42h34v14c0 12-9 21-17 21s-17-9-17-21Z" fill="var(--skin)" />
    <path d="M27 42c0-28 46-28 46 0l7-4 3 11-16-1q-17-5-34 0l-16 1 3-11Z" fill="var(--card-ink)" />
    <path :d="HORNS[seat]" fill="var(--gold)" transform="translate(0 5)" />
    <path
      d="M42 55v2M58 55v2M45 66q5 4 10 0"
      fill="none"
      stroke="var(--card-ink)"
      stroke-width="2.4"
      stroke-linecap="round"
    />
    <path
      d="M34 62q4 16 16 17 12-1 16-17M50 79l-6 7m6-7 6 7"
      fill="none"
      stroke="var(--takeda)"
      stroke-width="2.4"
      stroke-linecap="round"
    />
  </svg>
</template>

<style scoped>
.general {
  flex: none;
  width: 1em;
  height: 1em;
  border-radius: 50%;
  box-shadow: 0 0 0 2px var(--black-lacquer);
}
</style>
