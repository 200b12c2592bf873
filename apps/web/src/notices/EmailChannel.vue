<script setup lang="ts">
import { computed, ref } from 'vue'
import { useAction } from '../base/api/action.ts'
import { api } from '../base/api/client.ts'
import { language, t } from '../base/words/i18n.ts'
import UiButton from '../base/ui/UiButton.vue'
import UiNotice from '../base/ui/UiNotice.vue'
import UiSwitch from '../base/ui/UiSwitch.vue'
import AddressForm from './AddressForm.vue'
import ChannelCard from './ChannelCard.vue'
import ChannelSection from './ChannelSection.vue'
import { useMyNotices } from './mine.ts'

const notices = useMyNotices()
const action = useAction()
const changing = ref(false)
const channels = computed(() => notices.channels('email'))
const awaited = computed(() =>
  channels.value.some(({ state, failing }) => state === 'unconfirmed' && !failing),
)

async function give(email: string): Promise<void> {
  await api('PUT /me/email', { body: { email, language: language.value } })
  void notices.refresh()
  changing.value = false
}
</script>

<template>
  <ChannelSection :title="t('channels.email.title')" icon="mail">
    <ChannelCard
      v-for="channel in channels"
      :key="channel.address + (channel.state === 'unconfirmed')"
      :channel
      :name="channel.address"
      @changed="notices.refresh"
    >
      <p v-if="channel.state === 'unconfirmed'" class="small" role="status">
        {{ t(channel.failing ? 'channels.email.notSent' : 'channels.email.check') }}
      </p>
      <UiSwitch
        v-else
        :model-value="channel.state === 'on'"
        :label="t('channels.email.switch')"
        :help="t('channels.email.switchHelp')"
        @update:model-value="(mail) => action.run(() => notices.choose({ mail }))"
      />
      <template v-if="channel.state === 'unconfirmed'" #action>
        <UiButton
          icon="refresh"
          :busy="action.busy"
          @click="action.run(() => give(channel.address))"
        >
          {{ t('channels.email.again') }}
        </UiButton>
      </template>
    </ChannelCard>
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
    <AddressForm
      v-if="channels.length === 0 || changing"
      type="email"
      hide-label
      :label="t('channels.email.label')"
      :help="t('channels.email.help')"
      :button="t('ui.save')"
      :submit="give"
    />
    <div v-else-if="!awaited" class="small">
      <UiButton variant="quiet" icon="edit" @click="changing = true">
        {{ t('channels.email.change') }}
      </UiButton>
    </div>
  </ChannelSection>
</template>
