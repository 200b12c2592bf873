<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useAction } from '../base/api/action.ts'
import { t } from '../base/words/i18n.ts'
import UiButton from '../base/ui/UiButton.vue'
import UiNotice from '../base/ui/UiNotice.vue'
import ChannelCard from './ChannelCard.vue'
import ChannelSection from './ChannelSection.vue'
import { useMyNotices } from './mine.ts'
import { ownEndpoint, pushSupport, subscribe } from './push.ts'

const { pushKey } = defineProps<{ pushKey: string }>()
const notices = useMyNotices()
const action = useAction()
const support = ref(pushSupport())
const endpoint = ref<string>()
const refused = ref(false)
const channels = computed(() => notices.channels('push'))
const onHere = computed(() => channels.value.some(({ address }) => address === endpoint.value))

async function look(): Promise<void> {
  support.value = pushSupport()
  endpoint.value = await ownEndpoint().catch(() => undefined)
}
watch(channels, look, { immediate: true })

async function turnOn(): Promise<void> {
  refused.value = !(await subscribe(pushKey))
  await look()
  void notices.refresh()
}
</script>

<template>
  <ChannelSection
    v-if="support !== 'none' || channels.length > 0"
    :title="t('channels.push.title')"
    icon="device"
  >
    <ChannelCard
      v-for="channel in channels"
      :key="channel.id"
      :channel
      :name="t(channel.address === endpoint ? 'channels.push.here' : 'channels.push.elsewhere')"
      @changed="notices.refresh"
    />
    <template v-if="support === 'install'">
      <p class="small">{{ t('channels.push.install.why') }}</p>
      <ol class="small" data-install>
        <li>{{ t('channels.push.install.add') }}</li>
        <li>{{ t('channels.push.install.signIn') }}</li>
        <li>{{ t('channels.push.install.turnOn') }}</li>
      </ol>
      <UiButton to="/account" icon="key">{{ t('channels.push.install.code') }}</UiButton>
    </template>
    <p v-else-if="support === 'blocked'" class="small muted">{{ t('channels.push.blocked') }}</p>
    <template v-else-if="support === 'works' && !onHere">
      <UiButton variant="primary" icon="bell" :busy="action.busy" @click="action.run(turnOn)">
        {{ t('channels.push.turnOn') }}
      </UiButton>
      <UiNotice v-if="action.error ?? refused" tone="error">
        {{ action.error ?? t('channels.push.refused') }}
      </UiNotice>
    </template>
  </ChannelSection>
</template>

<style scoped>
ol {
  padding-inline-start: var(--space-5);
}
</style>
