<script setup lang="ts">
import type { Group, Member, Role } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api, refusedAs } from '../../base/api/client.ts'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiConfirm from '../../base/ui/UiConfirm.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import AbuseButton from '../accounts/abuse/AbuseButton.vue'

const { group, member } = defineProps<{ group: Group; member: Member }>()
const emit = defineEmits<{ done: [group: Group] }>()
const session = useSession()
const action = useAction()
const params = { id: group.id, member: member.id }
const own = member.id === session.user?.id
const onlyAdmin = computed(
  () => !group.members.some(({ id, role }) => role === 'admin' && id !== member.id),
)

async function setRole(role: Role): Promise<void> {
  emit('done', await api('PATCH /groups/:id/members/:member', { params, body: { role } }))
}

async function remove(): Promise<void> {
  await api('DELETE /groups/:id/members/:member', { params, retry: true }).catch(
    (error: unknown) => {
      if (!refusedAs(error, 'no-such-member')) throw error
    },
  )
  emit('done', await api('GET /groups/:id', { params }))
}
</script>

<template>
  <p class="muted">{{ t('groups.members.powers') }}</p>
  <UiButton
    v-if="member.role !== 'admin'"
    icon="key"
    :busy="action.busy"
    @click="action.run(() => setRole('admin'))"
  >
    {{ t('groups.members.promote') }}
  </UiButton>
  <p v-else-if="onlyAdmin">{{ t('groups.members.onlyAdmin') }}</p>
  <UiButton v-else icon="user" :busy="action.busy" @click="action.run(() => setRole('member'))">
    {{ t(own ? 'groups.members.stepDown' : 'groups.members.demote') }}
  </UiButton>
  <AbuseButton :subject="{ person: member, group: group.id }" />
  <UiConfirm
    v-if="!own"
    variant="danger"
    icon="leave"
    :held="action.busy"
    :title="t('groups.members.remove')"
    :text="t('groups.members.removeText', { name: member.name })"
    @confirm="action.run(remove)"
  />
  <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
</template>
