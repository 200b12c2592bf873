<script setup lang="ts">
import type { User } from '@nobunaga/protocol'
import { ref } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { useFetched } from '../../base/api/fetched.ts'
import { t } from '../../base/words/i18n.ts'
import { useShifting } from '../../base/ui/shifting.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import AccessRow from './AccessRow.vue'

const list = useFetched('GET /me/blocks', {}, { aside: true })
const action = useAction()
const held = useShifting(() => list.value?.blocked.length ?? 0)
const unblocked = ref('')

async function unblock({ id: player, name }: User): Promise<void> {
  unblocked.value = ''
  list.set(await api('DELETE /me/blocks/:player', { params: { player }, retry: true }))
  unblocked.value = name
}
</script>

<template>
  <UiPanel :title="t('invitations.block.title')" data-blocks>
    <p class="small muted">{{ t('invitations.block.help') }}</p>
    <ul v-if="list.value?.blocked.length" class="plain-list">
      <AccessRow v-for="person in list.value.blocked" :key="person.id" :name="person.name">
        <template #action>
          <UiButton
            :held="held || action.busy"
            :aria-description="person.name"
            @click="action.run(() => unblock(person))"
          >
            {{ t('invitations.block.undo') }}
          </UiButton>
        </template></AccessRow
      >
    </ul>
    <p v-else-if="list.value">{{ t('invitations.block.none') }}</p>
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
    <UiNotice v-else-if="unblocked" tone="success">
      {{ t('invitations.block.undone', { name: unblocked }) }}
    </UiNotice>
  </UiPanel>
</template>
