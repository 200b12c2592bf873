<script setup lang="ts">
import { guessFormat, type Channel } from '@nobunaga/protocol'
import { computed, ref } from 'vue'
import { useAction } from '../base/api/action.ts'
import { api } from '../base/api/client.ts'
import { t } from '../base/words/i18n.ts'
import { momentText } from '../base/words/moments.ts'
import UiBadge from '../base/ui/UiBadge.vue'
import UiButton from '../base/ui/UiButton.vue'
import UiNotice from '../base/ui/UiNotice.vue'

const TONES = { on: 'good', off: 'plain', unconfirmed: 'gold', failing: 'urgent' } as const

/** `game` or `group` says whose webhook it is, where it is not one of the player's own. */
const props = defineProps<{ channel: Channel; name: string; game?: string; group?: string }>()
const emit = defineEmits<{ changed: [] }>()
const id = props.game ?? props.group
const place = props.game ? 'games' : 'groups'
const testing = useAction()
const removing = useAction()
const arrived = ref(false)

const ended = computed(() => props.channel.kind === 'webhook' && props.channel.state === 'off')
const state = computed(() =>
  props.channel.failing && !ended.value ? 'failing' : props.channel.state,
)
/** Teams says yes before its workflow has looked at the post. Of a shared one, only the host is known. */
const unsure = computed(() => {
  const { format, address } = props.channel
  return [format, guessFormat(id ? `https://${address}` : address)].includes('teams')
})
const failure = computed(() => {
  if (!props.channel.lastFailure) return null
  const { at, cause, detail, reply } = props.channel.lastFailure
  const text = t('channels.lastFailure', {
    when: momentText(at),
    cause: t(`channels.causes.${cause}`),
  })
  return detail ? `${text} (${reply ?? detail})` : text
})
const cure = computed(() => {
  const cause = props.channel.lastFailure?.cause
  if (cause === 'gone' || cause === 'forum') return t(`channels.cures.${cause}`)
  const ofRelay = cause === 'certificate' || cause === 'tls' || cause === 'no-greeting'
  return ofRelay && props.channel.kind === 'email' ? t('channels.cures.relay') : null
})

async function test(): Promise<void> {
  arrived.value = false
  const after = await testing.run(() =>
    id
      ? api(`POST /${place}/:id/webhook/test`, { params: { id } })
      : api('POST /me/channels/:channel/test', { params: { channel: props.channel.id } }),
  )
  arrived.value = after?.failing === false
  emit('changed')
}

async function remove(): Promise<void> {
  await removing.run(() =>
    id
      ? api(`DELETE /${place}/:id/webhook`, { params: { id } })
      : api('DELETE /me/channels/:channel', { params: { channel: props.channel.id } }),
  )
  emit('changed')
}
</script>

<template>
  <div class="channel stack" role="group" :aria-label="name" :data-channel="channel.kind">
    <p class="name">
      <strong class="truncate">{{ name }}</strong>
      <UiBadge :tone="TONES[state]">{{ t(`channels.states.${state}`) }}</UiBadge>
    </p>
    <slot />
    <UiNotice v-if="channel.failing" tone="warning">
      <p class="failure">{{ failure }}</p>
      <p v-if="cure">{{ cure }}</p>
    </UiNotice>
    <p v-else-if="failure" class="failure small muted">{{ failure }}</p>
    <UiNotice v-if="arrived && !channel.failing" :tone="unsure ? 'info' : 'success'">{{
      t(unsure ? 'channels.handedOver' : 'channels.sent')
    }}</UiNotice>
    <UiNotice v-if="testing.error ?? removing.error" tone="error">
      {{ testing.error ?? removing.error }}
    </UiNotice>
    <div class="row small">
      <slot name="action">
        <UiButton v-if="!ended" icon="send" :busy="testing.busy" @click="test">{{
          t('channels.test')
        }}</UiButton>
      </slot>
      <UiButton variant="quiet" icon="trash" :busy="removing.busy" @click="remove">
        {{ t('channels.remove') }}
      </UiButton>
    </div>
  </div>
</template>

<style scoped>
.channel {
  --gap: var(--space-2);
  padding: var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
.failure {
  overflow-wrap: anywhere;
}
.name {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
}
</style>
