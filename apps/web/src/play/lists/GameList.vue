<script setup lang="ts">
import type { GameList, View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { keepPages } from '../../base/api/kept-pages.ts'
import type { Paged } from '../../base/api/paged.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPending from '../../base/ui/UiPending.vue'
import { gamesOf } from './games.ts'

const props = defineProps<{
  title: string
  list: Paged<GameList>
  empty?: string
  /** Where only some of the list's games are to show. */
  only?: readonly View[]
}>()
defineSlots<{ default(props: { view: View }): unknown }>()
const games = computed(() => props.only ?? gamesOf(props.list))
keepPages(props.title, () => props.list)
</script>

<template>
  <section class="stack">
    <h2>{{ title }}</h2>
    <ul v-if="games.length > 0" class="plain-list stack">
      <template v-for="view in games" :key="view.id"><slot :view /></template>
    </ul>
    <p v-else-if="list.pages" class="empty muted">{{ empty }}</p>
    <UiPending v-else :error="list.error" @retry="list.retry" />
    <UiNotice v-if="list.pages && list.error" tone="error">{{ list.error }}</UiNotice>
    <!-- One button for both, so that a failure leaves the focus where it is. -->
    <UiButton
      v-if="list.pages && (list.hasMore || list.error)"
      :icon="list.error ? 'refresh' : 'down'"
      :busy="list.busy"
      @click="list.error ? list.retry() : list.showMore()"
    >
      {{ t(list.error ? 'ui.retry' : 'home.more') }}
    </UiButton>
  </section>
</template>

<style scoped>
.stack {
  --gap: var(--space-2);
}
.empty {
  padding: var(--space-4);
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
}
</style>
