<script setup lang="ts">
import { guessFormat, WEBHOOK_FORMATS, type Channel, type WebhookFormat } from '@nobunaga/protocol'
import { computed, ref } from 'vue'
import { api } from '../base/api/client.ts'
import { language, t } from '../base/words/i18n.ts'
import UiSelect from '../base/ui/UiSelect.vue'
import AddressForm from './AddressForm.vue'
import ChannelCard from './ChannelCard.vue'
import ChannelSection from './ChannelSection.vue'

/** A table's webhook, a group's, or with neither the player's own. */
const props = defineProps<{ channel?: Channel | null; game?: string; group?: string }>()
const emit = defineEmits<{ changed: [] }>()
const whose = props.game ? 'table' : props.group ? 'group' : 'own'
const address = ref('')
const chosen = ref<WebhookFormat>()
const format = computed({
  get: () => chosen.value ?? guessFormat(address.value),
  set: (value) => (chosen.value = value),
})
const formats = computed(() =>
  WEBHOOK_FORMATS.map((value) => ({ value, label: t(`channels.webhook.formats.${value}`) })),
)

async function give(url: string): Promise<void> {
  const body = { url, format: format.value, language: language.value }
  if (props.game) await api('PUT /games/:id/webhook', { params: { id: props.game }, body })
  else if (props.group) await api('PUT /groups/:id/webhook', { params: { id: props.group }, body })
  else await api('PUT /me/webhook', { body })
  address.value = ''
  chosen.value = undefined
  emit('changed')
}
</script>

<template>
  <ChannelSection
    :title="t(`channels.webhook.${whose}.title`)"
    :icon="whose === 'own' ? 'link' : 'users'"
  >
    <ChannelCard
      v-if="channel"
      :channel
      :game
      :group
      :name="channel.address.replace(/^\w+:\/\/([^/@]*@)?/, '')"
      @changed="emit('changed')"
    >
      <p class="small muted">{{ t(`channels.webhook.formats.${channel.format ?? 'json'}`) }}</p>
    </ChannelCard>
    <AddressForm
      v-else
      v-model="address"
      type="url"
      hide-label
      :label="t(`channels.webhook.${whose}.label`)"
      :help="t(`channels.webhook.${whose}.help`)"
      :button="t('ui.save')"
      :submit="give"
    >
      <UiSelect
        v-if="address"
        v-model="format"
        :label="t('channels.webhook.format')"
        :options="formats"
      />
    </AddressForm>
  </ChannelSection>
</template>
