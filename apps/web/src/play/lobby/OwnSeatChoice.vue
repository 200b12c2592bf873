<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { api } from '../../base/api/client.ts'
import { useCommands } from '../../base/api/command.ts'
import { useFetched } from '../../base/api/fetched.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'

/** Where an unfinished game goes on, each joins by the seat that was theirs. Else the slot shows. */
const props = defineProps<{ game: LiveGame; view: View; source: string; invite?: string }>()
const session = useSession()
const { action, params } = useCommands(props.game)
const earlier = useFetched('GET /games/:id', { params: { id: props.source } })
const seats = computed(() => {
  const { imported, result, players = [] } = earlier.value ?? {}
  const isFree = (seat: number): boolean =>
    props.view.players.every(({ chosen }) => chosen !== seat)
  return imported && !result ? [...players.entries()].filter(([seat]) => isFree(seat)) : []
})

async function take(seat: number, name: string): Promise<void> {
  if (!session.named) await session.takeName(name)
  const body = { seat, invite: props.invite }
  props.game.accept(await api('PUT /games/:id/my-seat', { params, body, retry: true }))
}
</script>

<template>
  <UiPanel v-if="seats.length > 0" :title="t('records.online.seat')">
    <div class="row">
      <UiButton
        v-for="[seat, { name }] in seats"
        :key="seat"
        variant="primary"
        :held="action.busy || session.state === 'loading'"
        @click="action.run(() => take(seat, name))"
      >
        {{ t('records.seat.take', { name }) }}
      </UiButton>
    </div>
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
  </UiPanel>
  <slot v-else-if="earlier.value || earlier.error" />
</template>
