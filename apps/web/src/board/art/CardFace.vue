<script setup lang="ts">
import type { Emblem } from './crests.ts'
import FactionCrest from './FactionCrest.vue'

defineProps<{ emblem: Emblem; name: string; short: string; label: string }>()
</script>

<template>
  <span class="card-face" role="img" :aria-label="label">
    <span class="card-field">
      <FactionCrest :faction="emblem" />
      <span class="card-name" :data-short="short"
        ><span>{{ name }}</span></span
      >
    </span>
    <slot />
  </span>
</template>

<style>
/* Everything is measured in the card's own width, --card, so one face serves every size. */
.card-face {
  --width: var(--card, 64px);
  position: relative;
  display: flex;
  flex: none;
  flex-direction: column;
  width: var(--width);
  height: calc(var(--width) * 1.42);
  padding: 0.22em;
  border-radius: 0.5em;
  background: var(--card-paper);
  color: var(--card-ink);
  font: 700 calc(var(--width) / 5.2) / 1 var(--font-display);
  box-shadow: var(--shadow-card);
  user-select: none;
  container: card / inline-size;
}
.card-field {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  place-items: center;
  min-height: 0;
  padding-top: 0.3em;
  border-radius: 0.32em;
  background: var(--sheen), var(--field);
  color: var(--on-field, var(--on-lacquer));
  outline: 1px solid var(--gilt-line);
  outline-offset: -0.26em;

  .crest {
    font-size: 2.9em;
  }
}
.card-name {
  display: grid;
  place-items: center;
  height: 1.9em;
  margin-bottom: 0.35em;
  font-size: max(0.8em, var(--text-min));
  line-height: 0.95;
  text-align: center;
  word-break: keep-all;

  &:not(:lang(en)) {
    font-size: max(0.74em, var(--text-min));
  }
}
/* Letters cannot shrink with the card. So they stand closer, and on the smallest are fewer. */
@container card (width < 60px) {
  .card-field .crest {
    font-size: 2.6em;
  }
  .card-name {
    margin-bottom: 0.15em;
    font-family: var(--font-body);
    font-weight: 500;
    letter-spacing: -0.04em;
  }
}
@container card (width < 43px) {
  .card-name {
    height: 1.2em;
    white-space: nowrap;

    > span {
      display: none;
    }
    &::after {
      content: attr(data-short);
    }
  }
}
</style>
