<script setup lang="ts">
import { DAY_MS, type Speed, type View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useCommands } from '../../base/api/command.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { useNow } from '../../base/api/time.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import { t } from '../../base/words/i18n.ts'
import { dialogOpen, tableNotices } from '../../notices/reach.ts'
import { freeSeats } from './terms.ts'

/** How long a table waits before it offers bots. Over days, that is for the next day's visit. */
const PATIENCE_MS: Readonly<Record<Speed, number>> = { live: 20_000, days: DAY_MS / 2 }

const props = defineProps<{ game: LiveGame; view: View; match: NonNullable<View['matched']> }>()
const { action, params, send } = useCommands(props.game)
const now = useNow()
const offersBots = computed(
  () =>
    freeSeats(props.view) > 0 &&
    now.value >= Date.parse(props.match.since) + PATIENCE_MS[props.match.speed],
)
const advice = computed(() => {
  if (props.match.speed === 'live') return 'stay'
  const unreachable = tableNotices.value?.unreachable
  if (!unreachable) return 'leave'
  return unreachable.some((seat) => seat === props.view.you) ? 'unreached' : 'reached'
})

/** It looks before each bot, as someone may come or go meanwhile. */
async function fillWithBots(): Promise<void> {
  const { view } = props.game
  while (view.value?.status === 'open' && freeSeats(view.value) > 0)
    if (!(await send('POST /games/:id/bots', { params, body: { level: 'normal' } }))) return
}
</script>

<template>
  <UiPanel :title="t('match.looking')" data-match>
    <p>{{ t(`match.${advice}`) }}</p>
    <div class="stack" aria-live="polite">
      <strong>{{ t('lobby.free', { n: freeSeats(view) }) }}</strong>
      <template v-if="offersBots">
        <p>{{ t('match.noOne') }}</p>
        <UiButton variant="primary" icon="bot" :busy="action.busy" @click="fillWithBots">
          {{ t('match.bots') }}
        </UiButton>
      </template>
    </div>
    <UiButton
      v-if="advice === 'unreached'"
      :variant="offersBots ? 'secondary' : 'primary'"
      icon="bell"
      @click="dialogOpen = true"
    >
      {{ t('match.turnOn') }}
    </UiButton>
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
  </UiPanel>
</template>
