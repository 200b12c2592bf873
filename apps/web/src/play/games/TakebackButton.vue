<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { useRouter } from 'vue-router'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiConfirm from '../../base/ui/UiConfirm.vue'
import UiNotice from '../../base/ui/UiNotice.vue'

const props = defineProps<{ view: View }>()
const router = useRouter()
const action = useAction()

async function takeBack(): Promise<void> {
  const { id, version } = props.view
  const fork = await api('POST /games/:id/takeback', { params: { id }, body: { version } })
  await router.replace(`/games/${fork.id}`)
}
</script>

<template>
  <UiButton
    v-if="view.source || view.hinted || action.busy"
    icon="left"
    :busy="action.busy"
    @click="action.run(takeBack)"
  >
    {{ t('game.takeback.button') }}
  </UiButton>
  <UiConfirm
    v-else
    icon="left"
    :title="t('game.takeback.button')"
    :text="t('game.takeback.marks')"
    @confirm="action.run(takeBack)"
  />
  <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
</template>
