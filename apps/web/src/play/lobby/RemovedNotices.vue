<script setup lang="ts">
import { computed } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { titled } from '../lists/titled.ts'
import { listOf, t } from '../../base/words/i18n.ts'
import { remembered } from '../../base/ui/remembered.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'

/** Says why a table is gone from my games. */
const removals = useFetched('GET /me/removals', {}, { aside: true })
const dismissed = remembered('seen-removals', (stored): unknown[] =>
  Array.isArray(stored) ? stored : [],
)
const tables = computed(() => removals.value?.games ?? [])

function dismiss(game: string): void {
  const ids = tables.value.map(({ id }) => id)
  dismissed.value = ids.filter((id) => id === game || dismissed.value.includes(id))
}
</script>

<template>
  <UiNotice
    v-for="view in tables.filter(({ id }) => !dismissed.includes(id))"
    :key="view.id"
    tone="warning"
    icon="leave"
  >
    {{
      titled(view, t('lobby.removedFrom', { names: listOf(view.players.map(({ name }) => name)) }))
    }}
    <template #actions>
      <UiButton variant="quiet" icon="close" :label="t('ui.close')" @click="dismiss(view.id)" />
    </template>
  </UiNotice>
</template>
