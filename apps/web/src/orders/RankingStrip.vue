<script setup lang="ts">
import type { Ranking, Wish } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../locales/i18n.ts'
import { capOf, wishName } from './picks.ts'
import WishCrest from './WishCrest.vue'

/** One row on a phone, where the board needs the height. `text` shows where there is room. */
const props = defineProps<{ title: string; text?: string; ranking: Ranking }>()
defineEmits<{ edit: [] }>()
const row = computed<readonly Wish[]>(() => {
  const { wishes, attacks } = props.ranking
  return wishes.length > 0 ? wishes : attacks.map((pick) => ({ pick }))
})
</script>

<template>
  <section class="strip" :aria-label="t('orders.title')">
    <button type="button" @click="$emit('edit')">
      <strong class="truncate">{{ title }}</strong>
      <span class="crests">
        <span v-for="wish in row" :key="wish.pick" class="wish" :title="wishName(wish)">
          <WishCrest :wish />
          <span class="sr-only">{{ wishName(wish) }}</span>
          <span v-if="capOf(wish) !== undefined" class="cap">
            {{ t('orders.cap.sign', { n: capOf(wish) }) }}
          </span>
        </span>
        <span class="sr-only">{{ t('orders.change') }}</span>
      </span>
    </button>
    <p v-if="text" class="small muted">{{ text }}</p>
    <div class="actions"><slot /></div>
  </section>
</template>

<style scoped>
.strip {
  display: flex;
  align-items: center;
  padding: 2px 0 2px var(--space-2);
  background: var(--gold-wash);
}
button {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  min-width: 0;
  min-height: var(--target);
  padding: 0;
  border: 0;
  background: none;
  text-align: start;
}
strong,
.cap {
  font-size: var(--text-xs);
}
.crests,
.wish,
.actions {
  display: flex;
  align-items: center;
}
.crests {
  position: relative;
  gap: 2px;
  overflow: hidden;
}
p {
  display: none;
}
@media (min-width: 960px) {
  .strip {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius);
  }
  button,
  .actions {
    gap: var(--space-2);
  }
  strong {
    font-size: var(--text-md);
  }
  .crests {
    gap: var(--space-1);
    font-size: var(--text-xl);
  }
  p {
    display: block;
  }
}
</style>
