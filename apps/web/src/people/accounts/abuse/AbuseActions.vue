<script setup lang="ts">
import { LIMITS, type User } from '@nobunaga/protocol'
import { computed, ref } from 'vue'
import { useAction } from '../../../base/api/action.ts'
import { api } from '../../../base/api/client.ts'
import { useFetched } from '../../../base/api/fetched.ts'
import { useSession } from '../../../base/api/session.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import UiConfirm from '../../../base/ui/UiConfirm.vue'
import UiField from '../../../base/ui/UiField.vue'
import UiNotice from '../../../base/ui/UiNotice.vue'
import { t } from '../../../base/words/i18n.ts'
import type { Subject } from './subject.ts'

const { subject, person } = defineProps<{ subject: Subject; person: User }>()
const emit = defineEmits<{ done: [] }>()
const { game, group, message } = subject
const own = person.id === useSession().user?.id
const action = useAction()
const blocks = useFetched('GET /me/blocks', {}, { aside: true })
const blocked = computed(() => blocks.value?.blocked.some(({ id }) => id === person.id))
const text = ref('')
const reported = ref(false)

async function toggleBlock(): Promise<void> {
  const route = blocked.value ? 'DELETE /me/blocks/:player' : 'PUT /me/blocks/:player'
  blocks.set(await api(route, { params: { player: person.id }, retry: true }))
}

/** The end of a double tap finds "Unblock" where "Block" was. */
function pressBlock(event: MouseEvent): void {
  if (event.detail < 2) void action.run(toggleBlock)
}

async function report(): Promise<void> {
  const body = { player: person.id, game, group, message: message?.number, text: text.value }
  await api('POST /reports', { body, retry: true })
  reported.value = true
}

async function remove(): Promise<void> {
  if (!group || !message) return
  await api('DELETE /groups/:id/chat/:n', { params: { id: group, n: message.number }, retry: true })
  emit('done')
}
</script>

<template>
  <blockquote v-if="message" dir="auto">{{ message.text }}</blockquote>
  <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
  <template v-if="!own">
    <div class="block stack">
      <UiButton icon="silent" :held="action.busy" @click="pressBlock">
        {{ t(blocked ? 'moderation.unblock' : 'moderation.block') }}
      </UiButton>
      <p class="small muted" role="status">
        {{ t(blocked ? 'moderation.blocked' : 'moderation.blockHelp') }}
      </p>
    </div>
    <UiNotice v-if="reported" tone="success">{{ t('moderation.reported') }}</UiNotice>
    <form v-else class="stack" @submit.prevent="action.run(report)">
      <UiField
        v-model="text"
        multiline
        rows="2"
        :label="t('moderation.why')"
        :help="
          message
            ? t('moderation.messageHelp', { n: LIMITS.reportContext })
            : t(game ? 'moderation.tableHelp' : 'moderation.nameHelp')
        "
        :maxlength="LIMITS.reportLength"
      />
      <UiButton type="submit" icon="alert" :held="action.busy">{{
        t('moderation.report')
      }}</UiButton>
    </form>
  </template>
  <UiConfirm
    v-if="subject.deletable"
    variant="danger"
    icon="trash"
    :held="action.busy"
    :title="t('moderation.deleteMessage')"
    :text="t('moderation.deleteText')"
    @confirm="action.run(remove)"
  />
</template>

<style scoped>
blockquote {
  display: -webkit-box;
  flex: none;
  margin: 0;
  padding-inline-start: var(--space-3);
  overflow: hidden;
  border-inline-start: 3px solid var(--line);
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.block {
  --gap: var(--space-1);
}
</style>
