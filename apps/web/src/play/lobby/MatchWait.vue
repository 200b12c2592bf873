<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useCommands } from '../../base/api/command.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { useNow } from '../../base/api/time.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import { t } from '../../base/words/i18n.ts'
import { freeSeats } from './terms.ts'

const PATIENCE_MS = 20_000

const props = defineProps<{ game: LiveGame; view: View; match: NonNullable<View['matched']> }>()
const { action, params, send } = useCommands(props.game)
const now = useNow()
const offersBots = computed(
  () => freeSeats(props.view) > 0 && now.value >= Date.parse(props.match.since) + PATIENCE_MS,
)

/** It looks before each bot, as someone may come or go meanwhile. */
async function fillWithBots(): Promise<void> {
  const { view } = props.game
  while (view.value?.status === 'open' && freeSeats(view.value) > 0)
    if (!(await send('POST /games/:id/bots', { params, body: { level: 'normal' } }))) return
}
</script>

<template>
  <UiPanel :title="t('match.looking')" data-match>
    <p>{{ t(match.speed === 'live' ? 'match.stay' : 'match.leave') }}</p>
    <div class="stack" aria-live="polite">
      <strong>{{ t('lobby.free', { n: freeSeats(view) }) }}</strong>
      <template v-if="offersBots">
        <p>{{ t('match.noOne') }}</p>
        <UiButton variant="primary" icon="bot" :busy="action.busy" @click="fillWithBots">
          {{ t('match.bots') }}
        </UiButton>
      </template>
    </div>
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
  </UiPanel>
</template>
