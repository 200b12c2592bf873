<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useCommands } from '../../base/api/command.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { useNow } from '../../base/api/time.ts'
import { silence } from '../../base/words/durations.ts'
import { language, listOf, t } from '../../base/words/i18n.ts'
import { momentText } from '../../base/words/moments.ts'
import { useShifting } from '../../base/ui/shifting.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiConfirm from '../../base/ui/UiConfirm.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import { useSilentSeats } from './silence.ts'

const props = defineProps<{ game: LiveGame; view: View }>()
const { action, params, send } = useCommands(props.game)
const now = useNow(30_000)
const silent = useSilentSeats(() => props.view)

const request = computed(() => {
  const { cancelRequest } = props.view
  return cancelRequest && Date.parse(cancelRequest.until) > now.value ? cancelRequest : undefined
})
const query = computed(() => ({ request: request.value?.version }))
const voters = computed(() => props.view.players.filter(({ cancels, guest }) => cancels && !guest))
const agreed = computed(() => voters.value.some((player) => player.yours))
const decliner = computed(() =>
  props.view.players.find(({ declines, guest, yours }) => declines && !guest && !yours),
)
/** Those who have not agreed may have fallen silent since the last vote. */
const unopposed = computed(() =>
  props.view.players.every(
    ({ bot, cancels, away, dismissed, guest }, seat) =>
      bot ?? cancels ?? guest ?? dismissed ?? (away === 'erased' || silent.value.includes(seat)),
  ),
)
const held = useShifting(() => Number(agreed.value))
</script>

<template>
  <UiNotice v-if="request" :key="request.version" tone="warning" data-cancelling>
    {{ t('game.cancel.asked', { names: listOf(voters.map((player) => player.name)) }) }}
    {{ t('game.cancel.lapses', { time: momentText(request.until) }) }}
    {{ action.error }}
    <template #actions>
      <UiConfirm
        v-if="!agreed || unopposed"
        :title="t(agreed ? 'game.cancel.without' : 'game.cancel.agree')"
        :text="t('game.cancel.text', { time: silence(view.moveSeconds, language) })"
        @confirm="send('POST /games/:id/cancel', { params, query })"
      />
      <UiButton
        :busy="action.busy"
        :held
        @click="send('DELETE /games/:id/cancel', { params, query })"
      >
        {{ t(agreed ? 'game.cancel.withdraw' : 'game.cancel.decline') }}
      </UiButton>
    </template>
  </UiNotice>
  <UiNotice v-else-if="decliner">{{ t('game.cancel.declined', { name: decliner.name }) }}</UiNotice>
</template>
