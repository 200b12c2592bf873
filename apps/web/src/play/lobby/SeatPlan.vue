<script setup lang="ts">
import type { Occupant, View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useCommands } from '../../base/api/command.ts'
import { useFetched } from '../../base/api/fetched.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { t } from '../../base/words/i18n.ts'
import UiName from '../../base/ui/UiName.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiSelect from '../../base/ui/UiSelect.vue'

/** Who will have which seat of the game that a fork goes on from, and so whose cards. */
const { game, view, source } = defineProps<{ game: LiveGame; view: View; source: string }>()
const { action, params, send } = useCommands(game)
const earlier = useFetched('GET /games/:id', { params: { id: source } }, { aside: true })

const NO_ONE = -1

function mayMove({ yours, bot }: Occupant): boolean {
  if (view.you === null) return false
  return !!(yours ?? bot) || view.players.some((player) => player.host && player.yours)
}

const seats = computed(() =>
  (earlier.value?.players ?? []).map(({ name }, seat) => {
    const holder = view.players.findIndex(({ willSit }) => willSit === seat)
    const label = view.players[holder]?.name ?? t('lobby.seats.free')
    const others = view.players.flatMap((player, value) =>
      value !== holder && mayMove(player) ? { value, label: player.name } : [],
    )
    const options = [{ value: holder, label }, ...others].toSorted((a, b) => a.value - b.value)
    return { title: t('records.plan.seat', { name }), holder, label, options }
  }),
)

function move(arrival: number, to: number): void {
  void send('PUT /games/:id/seats/:seat', {
    params: { ...params, seat: arrival },
    query: { version: view.version },
    body: { to },
  })
}
</script>

<template>
  <UiPanel v-if="seats.length > 0" :title="t('records.plan.title')" data-seat-plan>
    <!-- A refused choice must not stay in its box. -->
    <ul :key="action.error ?? ''" class="plain-list">
      <li v-for="({ title, holder, label, options }, seat) in seats" :key="seat">
        <span>{{ title }}</span>
        <UiSelect
          v-if="options.length > 1"
          :model-value="holder"
          :label="title"
          :options
          hide-label
          @update:model-value="move($event, seat)"
        />
        <span v-else-if="holder === NO_ONE" class="muted">{{ label }}</span>
        <strong v-else class="truncate"><UiName :name="label" /></strong>
      </li>
    </ul>
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
    <p class="small muted">{{ t('records.plan.check') }}</p>
  </UiPanel>
</template>

<style scoped>
ul {
  display: grid;
  gap: var(--space-1);
}
li {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: center;
  gap: var(--space-2);
  min-height: var(--target);
  overflow-wrap: anywhere;
}
</style>
