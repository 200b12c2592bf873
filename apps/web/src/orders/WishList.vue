<script setup lang="ts">
import { count, type Cards, type CardTable, type Wish } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../locales/i18n.ts'
import UiButton from '../ui/UiButton.vue'
import { capOf, wishName } from './picks.ts'
import SortableList from './SortableList.vue'
import WishCrest from './WishCrest.vue'

const CAPS = [1, 2, 3, 4, 5, 6]

const props = defineProps<{
  label: string
  /** All that could be in the list. */
  every: readonly Wish[]
  hand: Cards
  values: CardTable
  cappable?: boolean
}>()
const wishes = defineModel<readonly Wish[]>({ required: true })
const leftOut = computed(() =>
  props.every.filter(({ pick }) => !wishes.value.some((wish) => wish.pick === pick)),
)

function cap(place: number, { pick }: Wish, event: Event): void {
  const { value } = event.target as HTMLSelectElement
  wishes.value = wishes.value.with(place, value ? { pick, upTo: Number(value) } : { pick })
}

function about({ pick }: Wish): string {
  if (pick === 'leader') return ''
  const { first, second } = props.values[pick]
  return `${first} +${second} · ${t('orders.held', { n: count(props.hand, pick) })}`
}
</script>

<template>
  <SortableList v-slot="{ item, place }" v-model="wishes" :label :name-of="wishName">
    <WishCrest :wish="item" />
    <span class="words">
      <strong class="small truncate" :data-wish="item.pick">{{ wishName(item) }}</strong>
      <span class="about muted truncate">{{ about(item) }}</span>
    </span>
    <select
      v-if="cappable && item.pick !== 'leader'"
      class="small"
      :aria-label="t('orders.cap.label', { name: wishName(item) })"
      :value="capOf(item) ?? ''"
      @change="cap(place, item, $event)"
    >
      <option value="">{{ t('orders.cap.none') }}</option>
      <option v-for="n in new Set([...CAPS, capOf(item) ?? 1])" :key="n" :value="n">
        {{ t('orders.cap.some', { n }) }}
      </option>
    </select>
  </SortableList>
  <div v-if="leftOut.length > 0" class="row">
    <p class="small muted">{{ t('orders.leftOut') }}</p>
    <UiButton
      v-for="wish in leftOut"
      :key="wish.pick"
      :label="t('orders.add', { name: wishName(wish) })"
      @click="wishes = [...wishes, wish]"
    >
      <WishCrest :wish />{{ wishName(wish) }}
    </UiButton>
  </div>
</template>

<style scoped>
li .wish-crest {
  margin-left: calc(-1 * var(--space-1));
  font-size: var(--text-lg);
}
.words {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  padding-inline: var(--space-2) var(--space-1);
  line-height: 1.25;
}
.about {
  font-size: var(--text-xs);
}
select {
  flex: none;
  width: auto;
  padding-inline: var(--space-1) 0;
  border-color: transparent;
  background: none;
}
option {
  background: var(--surface);
}
.row p {
  width: 100%;
}
</style>
