<script setup lang="ts">
import type { Faction } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../base/words/i18n.ts'
import FactionCrest from './art/FactionCrest.vue'
import { factionName } from './words/names.ts'

const props = defineProps<{ faction: Faction | 'leader'; count?: number; named?: boolean }>()
const name = computed(() =>
  props.faction === 'leader' ? t('board.leaderCard') : factionName(props.faction),
)
const label = computed(() =>
  props.count === undefined ? name.value : t('board.copies', { name: name.value, n: props.count }),
)
</script>

<template>
  <span
    class="faction-chip"
    :class="{ gilded: faction === 'leader' }"
    :style="{ '--field': `var(--${faction === 'leader' ? 'gold-leaf' : faction})` }"
    role="img"
    :aria-label="label"
    :title="label"
  >
    <FactionCrest :faction />
    <span v-if="named">{{ name }}</span>
    <b v-if="count !== undefined">{{ count }}</b>
  </span>
</template>

<style>
.faction-chip {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 0.25em;
  padding: 0.2em;
  border-radius: 0.28em;
  background: var(--sheen), var(--field);
  color: var(--on-lacquer);
  font-weight: 600;
  line-height: 1;
  vertical-align: middle;
  white-space: nowrap;

  &.gilded {
    color: var(--black-lacquer);
  }
  .crest {
    font-size: 1.15em;
  }
  > span {
    padding-right: 0.2em;
  }
}
</style>
