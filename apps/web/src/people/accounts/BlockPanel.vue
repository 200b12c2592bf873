<script setup lang="ts">
import type { User } from '@nobunaga/protocol'
import { ref } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { useFetched } from '../../base/api/fetched.ts'
import { t } from '../../base/words/i18n.ts'
import { useShifting } from '../../base/ui/shifting.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiName from '../../base/ui/UiName.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'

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
      <li v-for="person in list.value.blocked" :key="person.id">
        <strong class="truncate"><UiName :name="person.name" /></strong>
        <UiButton
          :held="held || action.busy"
          :aria-description="person.name"
          @click="action.run(() => unblock(person))"
        >
          {{ t('invitations.block.undo') }}
        </UiButton>
      </li>
    </ul>
    <p v-else-if="list.value">{{ t('invitations.block.none') }}</p>
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
    <UiNotice v-else-if="unblocked" tone="success">
      {{ t('invitations.block.undone', { name: unblocked }) }}
    </UiNotice>
  </UiPanel>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--space-3);
  padding-block: var(--space-2);
  border-bottom: 1px solid var(--line);
}
</style>
