<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { useCommands } from '../../base/api/command.ts'
import type { LiveGame } from '../../base/api/game.ts'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiSwitch from '../../base/ui/UiSwitch.vue'
import { t } from '../../base/words/i18n.ts'

const props = defineProps<{ game: LiveGame; view: View }>()
const { action, params, send } = useCommands(props.game)

function show(shown: boolean): void {
  const body = { version: props.view.version }
  if (shown) void send('PUT /games/:id/shown-choices', { params, body })
  else void send('DELETE /games/:id/shown-choices', { params })
}
</script>

<template>
  <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
  <UiSwitch
    v-if="view.choices.length > 0"
    :model-value="!!view.players[view.you ?? -1]?.shownChoices"
    :label="t('signals.show')"
    @update:model-value="show"
  />
</template>

<style scoped>
.ui-notice {
  width: 100%;
}
button.ui-switch {
  gap: var(--space-1);
  width: auto;
  margin-right: auto;
  font-size: var(--text-xs);
}
</style>
