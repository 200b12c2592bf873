<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { ref } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { tableName } from '../../play/lobby/terms.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiDialog from '../../base/ui/UiDialog.vue'
import UiNotice from '../../base/ui/UiNotice.vue'

const { view } = defineProps<{ view: View }>()
const action = useAction()
const open = ref(false)

async function cancel(): Promise<void> {
  await api('POST /games/:id/cancel', { params: { id: view.id }, retry: true })
  open.value = false
}
</script>

<template>
  <UiButton
    variant="quiet"
    icon="close"
    :label="t('groups.games.cancel.label', { name: tableName(view) })"
    @click="open = true"
  />
  <UiDialog v-model:open="open" :title="tableName(view)">
    <p>{{ t('groups.games.cancel.text') }}</p>
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
    <template #actions>
      <UiButton variant="quiet" @click="open = false">{{ t('ui.back') }}</UiButton>
      <UiButton variant="primary" :busy="action.busy" data-sure @click="action.run(cancel)">
        {{ t('groups.games.cancel.button') }}
      </UiButton>
    </template>
  </UiDialog>
</template>
