<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed, ref, watch } from 'vue'
import { useCommands } from '../../base/api/command.ts'
import { useFetched } from '../../base/api/fetched.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiDialog from '../../base/ui/UiDialog.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import PeoplePicker from './PeoplePicker.vue'
import { freeSeats } from './terms.ts'

const { game, view } = defineProps<{ game: LiveGame; view: View }>()
const { action, params, send } = useCommands(game)
const list = useFetched('GET /me/contacts', { query: { game: view.id } }, { aside: true })
const contacts = computed(() => list.value?.contacts ?? [])
const open = ref(false)
const chosen = ref<string[]>([])

// Someone who is ticked may sit down by the link meanwhile.
watch(contacts, (now) => {
  chosen.value = chosen.value.filter((id) => now.some((one) => one.id === id))
})

async function invite(): Promise<void> {
  const input = { params, body: { invited: chosen.value }, retry: true }
  if (!(await send('POST /games/:id/invitations', input))) return
  open.value = false
  chosen.value = []
}
</script>

<template>
  <UiButton v-if="contacts.length > 0 && freeSeats(view) > 0" icon="mail" @click="open = true">
    {{ t('invitations.byName') }}
  </UiButton>
  <UiDialog v-model:open="open" :title="t('invitations.byName')">
    <PeoplePicker v-model="chosen" :contacts :most="freeSeats(view)" />
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
    <template #actions>
      <UiButton
        variant="primary"
        :disabled="chosen.length === 0"
        :busy="action.busy"
        @click="invite"
      >
        {{ t('invitations.send') }}
      </UiButton>
    </template>
  </UiDialog>
</template>
