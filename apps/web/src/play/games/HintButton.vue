<script setup lang="ts">
import type { Hint, View } from '@nobunaga/protocol'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiConfirm from '../../base/ui/UiConfirm.vue'
import UiNotice from '../../base/ui/UiNotice.vue'

const props = defineProps<{ view: View }>()
const emit = defineEmits<{ hint: [hint: Hint] }>()
const action = useAction()

async function ask(): Promise<void> {
  const params = { id: props.view.id }
  const hint = await action.run(() => api('POST /games/:id/hints', { params }))
  if (hint) emit('hint', hint)
}
</script>

<template>
  <UiButton v-if="view.hinted || action.busy" icon="hint" :busy="action.busy" @click="ask">
    {{ t('game.hint.button') }}
  </UiButton>
  <UiConfirm
    v-else
    icon="hint"
    :title="t('game.hint.button')"
    :text="t('game.hint.marks')"
    @confirm="ask"
  />
  <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
</template>
