<script setup lang="ts">
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { refetchTopic } from '../../base/api/stale.ts'
import { t } from '../../base/words/i18n.ts'
import { announce } from '../../base/ui/announce.ts'
import UiButton from '../../base/ui/UiButton.vue'

const action = useAction()

async function comeBack(): Promise<void> {
  await api('DELETE /me/away')
  announce(t('availability.welcome'))
  refetchTopic('rest')
}
</script>

<template>
  <UiButton :busy="action.busy" @click="action.run(comeBack)">{{ t('game.away.return') }}</UiButton>
  <p v-if="action.error" class="small" role="alert">{{ action.error }}</p>
</template>
