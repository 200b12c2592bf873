<script setup lang="ts">
import { MIN_PLAYERS } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { useCommands } from '../../base/api/command.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { t } from '../../base/words/i18n.ts'
import { useShifting } from '../../base/ui/shifting.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiConfirm from '../../base/ui/UiConfirm.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiSwitch from '../../base/ui/UiSwitch.vue'

const props = defineProps<{ game: LiveGame; view: View }>()
const router = useRouter()
const { action, params, send } = useCommands(props.game)
const own = computed(() => props.view.players.findIndex((player) => player.yours && !player.guest))
const hosting = computed(() => props.view.players[own.value]?.host)
// A fork goes on from a position, which has a fixed number of players.
const startable = computed(() => props.view.players.length >= MIN_PLAYERS && !props.view.source)
const query = computed(() => ({ version: props.view.version }))
const held = useShifting(() => props.view.players.map(({ name }) => name).join())

async function leave(): Promise<void> {
  const input = { params: { ...params, seat: own.value }, query: query.value }
  if (await send('DELETE /games/:id/seats/:seat', input)) await router.push('/')
}
</script>

<template>
  <UiSwitch
    v-if="hosting"
    :model-value="!!view.listed"
    :label="t('lobby.listed.label')"
    :help="t('lobby.listed.help')"
    @update:model-value="
      send($event ? 'PUT /games/:id/listing' : 'DELETE /games/:id/listing', { params })
    "
  />
  <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
  <div class="row">
    <UiButton
      v-if="hosting && startable"
      icon="play"
      :held
      @click="send('POST /games/:id/start', { params, query })"
    >
      {{ t('lobby.start', { n: view.players.length }) }}
    </UiButton>
    <UiButton variant="quiet" icon="leave" :held @click="leave">{{ t('lobby.leave') }}</UiButton>
    <UiConfirm
      v-if="hosting"
      variant="quiet"
      icon="trash"
      :title="t('lobby.cancel.button')"
      :text="t('lobby.cancel.text')"
      @confirm="send('POST /games/:id/cancel', { params, query })"
    />
  </div>
</template>
