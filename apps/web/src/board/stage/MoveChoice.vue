<script setup lang="ts">
import { moveKey, placeIn, whenPlayed, type Move } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiIcon from '../../base/ui/UiIcon.vue'
import { asChooser, isImagined, useSitting } from '../sitting.ts'
import { moveLabel, paragraph } from '../words/names.ts'
import { previews } from '../words/previews.ts'

const props = defineProps<{ move: Move }>()
const sitting = useSitting()
const key = computed(() => moveKey(props.move))
const mark = computed(() => sitting.value.marks[key.value])
const tag = computed(() => sitting.value.tags?.[key.value])

/** Its place in the viewer's list, from 1, or 0. */
const listed = computed(() => {
  const { position, ahead } = sitting.value
  return placeIn(position, ahead?.listed ?? [], props.move)
})

/** It is a button only for someone who may make the move, or list it. */
const button = computed(() => {
  const { moves, chooser, ahead, chosen, voice, counted, choose } = sitting.value
  if (!moves.some((move) => moveKey(move) === key.value) || (ahead && !ahead.tap)) return undefined
  const position = whenPlayed(asChooser(sitting.value), ahead?.listed ?? [], props.move)
  return {
    type: 'button',
    [ahead ? 'data-wish' : 'data-move']: key.value,
    'data-quick': ahead?.quick,
    'aria-pressed': listed.value > 0 || (!!chosen && moveKey(chosen) === key.value),
    title: paragraph(previews(voice, position, props.move, counted, chooser)),
    onClick(event: MouseEvent) {
      if (!ahead) choose(props.move, event)
      // A double tap would list the card and take it off again.
      else if (ahead.quick || event.detail < 2) ahead.tap?.(props.move)
    },
  }
})
</script>

<template>
  <component
    :is="button ? 'button' : 'div'"
    v-bind="button"
    class="move-choice"
    :class="{ listed }"
    :data-tag="tag?.kind"
  >
    <span v-if="button" class="sr-only">{{ moveLabel(move, sitting.position) }}</span>
    <slot />
    <span v-if="listed" class="list-mark" role="img" :aria-label="t('board.listed', { n: listed })">
      <UiIcon v-if="isImagined(sitting)" name="check" />
      <template v-else>{{ listed }}</template>
    </span>
    <span v-else-if="mark || tag" class="choice-mark">
      <span v-if="tag" class="choice-tag">{{ tag.text }}</span>
      {{ mark }}
    </span>
  </component>
</template>

<style>
:where(.move-choice) {
  position: relative;
  min-width: var(--target);
  padding: 0;
  border: 0;
  border-radius: var(--radius);
  background: none;
}
.move-choice {
  .lifts {
    transition:
      translate var(--quick),
      box-shadow var(--quick);
  }
  &:is([aria-pressed='true'], .listed) .lifts {
    translate: 0 -6px;
    box-shadow:
      0 0 0 3px var(--accent),
      var(--shadow-high);
  }
  @media (hover: hover) {
    &[aria-pressed='false']:hover .lifts {
      translate: 0 -3px;
    }
  }
}
.choice-mark {
  position: absolute;
  top: -12px;
  left: 50%;
  z-index: 1;
  padding: 0 6px;
  border: 1px solid var(--gold);
  border-radius: 1em;
  background: var(--black-lacquer);
  color: var(--on-lacquer);
  font-size: var(--text-xs);
  font-weight: 700;
  line-height: 1.25;
  white-space: nowrap;
  translate: -50%;
}
/* A seal's red stamp. */
.list-mark {
  position: absolute;
  top: -16px;
  right: -4px;
  z-index: 1;
  display: grid;
  place-content: center;
  width: 24px;
  height: 24px;
  border: 2px solid var(--on-lacquer);
  border-radius: 50%;
  background: var(--lacquer);
  color: var(--on-lacquer);
  font-size: var(--text-sm);
  font-weight: 700;
  box-shadow: var(--shadow-card);
  animation: press 200ms var(--ease);
}
@keyframes press {
  from {
    opacity: 0;
    scale: 1.8;
  }
}
.card-gap {
  width: var(--card);
  height: calc(var(--card) * 1.42);
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius-sm);
  opacity: 0.6;
}
</style>
