<script setup lang="ts" generic="T">
import { nextTick, ref, useTemplateRef } from 'vue'
import { t } from '../locales/i18n.ts'
import { announce } from '../ui/announce.ts'
import UiButton from '../ui/UiButton.vue'
import UiIcon from '../ui/UiIcon.vue'
import { moved } from './ranking.ts'

const { nameOf } = defineProps<{ label: string; nameOf: (item: T) => string }>()
const items = defineModel<readonly T[]>({ required: true })
defineSlots<{ default(props: { item: T; place: number }): unknown }>()
const list = useTemplateRef<HTMLElement>('list')
const held = ref<number | null>(null)

async function move(from: number, to: number): Promise<void> {
  const item = items.value[from]
  if (item === undefined || from === to || items.value[to] === undefined) return
  const focused = document.activeElement
  items.value = moved(items.value, from, to)
  announce(t('orders.placed', { name: nameOf(item), n: to + 1 }))
  // A row that changes its place in the page loses the focus.
  await nextTick()
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true })
}

/** The list holds the pointer, since a row would lose it as it moves. */
function grab(event: PointerEvent, place: number): void {
  held.value = place
  list.value?.setPointerCapture(event.pointerId)
}

function drag({ clientY }: PointerEvent): void {
  if (held.value === null || !list.value) return
  const { top, height } = list.value.getBoundingClientRect()
  const last = items.value.length - 1
  const to = Math.max(0, Math.min(last, Math.floor(((clientY - top) / height) * (last + 1))))
  void move(held.value, to)
  held.value = to
}
</script>

<template>
  <ol
    ref="list"
    class="plain-list"
    :aria-label="label"
    @pointermove="drag"
    @lostpointercapture.self="held = null"
  >
    <li v-for="(item, place) in items" :key="nameOf(item)" :class="{ held: held === place }">
      <span class="grip" data-grip @pointerdown.prevent="grab($event, place)">
        <UiIcon name="grip" />
      </span>
      <slot :item :place />
      <UiButton
        variant="quiet"
        icon="up"
        :class="{ first: place === 0 }"
        :label="t('orders.up', { name: nameOf(item) })"
        @click="move(place, place - 1)"
        @keydown.up.prevent="move(place, place - 1)"
        @keydown.down.prevent="move(place, place + 1)"
      />
      <UiButton
        variant="quiet"
        icon="close"
        :label="t('orders.leaveOut', { name: nameOf(item) })"
        @click="items = items.toSpliced(place, 1)"
      />
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid-auto-rows: 1fr;
  grid-template-columns: minmax(0, 1fr);
  margin-inline: calc(-1 * var(--space-3));
  user-select: none;
}
li {
  display: flex;
  align-items: center;
  padding-block: 1px;
  border-bottom: 1px solid var(--line);
}
.held {
  border-radius: var(--radius);
  background: var(--gold-wash);
  box-shadow: var(--shadow);
}
.grip {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--target);
  height: var(--target);
  color: var(--ink-soft);
  cursor: grab;
  touch-action: none;
}
.first {
  opacity: 0.3;
}
</style>
