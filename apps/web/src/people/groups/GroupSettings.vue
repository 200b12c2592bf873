<script setup lang="ts">
import type { Group } from '@nobunaga/protocol'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { useAction } from '../../base/api/action.ts'
import { api, refusedAs } from '../../base/api/client.ts'
import { useFetched } from '../../base/api/fetched.ts'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import { lazyPart } from '../../base/words/lazy-part.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiConfirm from '../../base/ui/UiConfirm.vue'
import UiDialog from '../../base/ui/UiDialog.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import GroupNameForm from './GroupNameForm.vue'

const WebhookChannel = lazyPart(() => import('../../notices/WebhookChannel.vue'), ['channels'])

const { group, admin } = defineProps<{ group: Group; admin: boolean }>()
const emit = defineEmits<{ changed: [group: Group] }>()
const router = useRouter()
const session = useSession()
const replacing = useAction()
const leaving = useAction()
const params = { id: group.id }
const open = ref(false)
const done = ref<'renamed' | 'replaced'>()
const hook = useFetched('GET /groups/:id/webhook', { params }, { enabled: () => open.value })

const leaveText = computed(() => {
  const others = group.members.filter(({ id }) => id !== session.user?.id)
  if (!others[0]) return t('groups.leave.last')
  return others.some(({ role }) => role === 'admin')
    ? t('groups.leave.text')
    : `${t('groups.leave.text')} ${t('groups.leave.heir', { name: others[0].name })}`
})

function show(): void {
  done.value = undefined
  open.value = true
}

async function rename(name: string): Promise<void> {
  emit('changed', await api('PATCH /groups/:id', { params, body: { name }, retry: true }))
  done.value = 'renamed'
}

async function replaceLink(): Promise<void> {
  emit('changed', await api('POST /groups/:id/invite', { params }))
  done.value = 'replaced'
}

async function leave(): Promise<void> {
  const own = { ...params, member: session.user?.id ?? '' }
  await api('DELETE /groups/:id/members/:member', { params: own, retry: true }).catch(
    (error: unknown) => {
      if (!refusedAs(error, 'not-member', 'no-such-group')) throw error
    },
  )
  await router.replace('/groups')
}
</script>

<template>
  <UiButton icon="menu" @click="show">{{ t('groups.settings') }}</UiButton>
  <UiDialog v-model:open="open" :title="t('groups.settings')">
    <template v-if="admin">
      <GroupNameForm :current="group.name" :submit="rename" />
      <UiNotice v-if="done === 'renamed'" tone="success">{{ t('groups.name.renamed') }}</UiNotice>
      <WebhookChannel
        v-if="hook.value"
        :channel="hook.value.webhook"
        :group="group.id"
        @changed="hook.refresh"
      />
      <UiConfirm
        icon="refresh"
        :busy="replacing.busy"
        :title="t('groups.invite.replace')"
        :text="t('groups.invite.replaceText')"
        @confirm="replacing.run(replaceLink)"
      />
      <UiNotice v-if="done === 'replaced'" tone="success">{{
        t('groups.invite.replaced')
      }}</UiNotice>
    </template>
    <template v-else>
      <p v-if="hook.value?.webhook">
        {{ t('groups.postsTo', { host: hook.value.webhook.address }) }}
      </p>
      <p class="muted">{{ t('groups.members.powers') }}</p>
    </template>
    <UiConfirm
      variant="danger"
      icon="leave"
      :busy="leaving.busy"
      :title="t('groups.leave.title')"
      :text="leaveText"
      @confirm="leaving.run(leave)"
    />
    <UiNotice v-if="replacing.error ?? leaving.error ?? hook.error" tone="error">
      {{ replacing.error ?? leaving.error ?? hook.error }}
    </UiNotice>
  </UiDialog>
</template>
