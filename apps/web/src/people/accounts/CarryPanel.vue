<script setup lang="ts">
import type { CarryLink, SignIn } from '@nobunaga/protocol'
import { computed, ref, shallowRef, watch } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { useNow } from '../../base/api/time.ts'
import { countdown } from '../../base/words/durations.ts'
import { language, t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiQr from '../../base/ui/UiQr.vue'
import { linkHere } from './link.ts'
import SecretText from './SecretText.vue'

const { newest } = defineProps<{ newest?: SignIn }>()
const action = useAction()
const now = useNow()
const link = shallowRef<CarryLink>()
const arrived = ref(false)
const left = computed(() => (link.value ? Date.parse(link.value.expiresAt) - now.value : 0))

async function make(): Promise<void> {
  const made = await api('POST /me/sign-in-link')
  link.value = { ...made, url: linkHere(made.url) }
  arrived.value = false
}

watch(
  () => newest?.createdAt,
  (latest, before) => {
    if (!link.value || !latest || !before || latest === before) return
    // Ending another sign-in voids the link too.
    arrived.value = latest > before
    link.value = undefined
  },
)
</script>

<template>
  <UiPanel :title="t('account.carry.title')">
    <template v-if="link && left > 0">
      <div class="ways">
        <UiQr :text="link.url" :label="t('account.carry.qr')" />
        <div class="stack">
          <p>{{ t('account.carry.type') }}</p>
          <p class="code" translate="no" data-code>{{ link.code }}</p>
        </div>
      </div>
      <SecretText
        :label="t('account.carry.link')"
        :text="link.url"
        :help="t('account.carry.left', { time: countdown(left, language) })"
      />
    </template>
    <template v-else>
      <UiNotice v-if="arrived" tone="success">{{ t('account.carry.arrived') }}</UiNotice>
      <UiNotice v-else-if="link" icon="clock">{{ t('account.carry.expired') }}</UiNotice>
      <p v-else>{{ t('account.carry.text') }}</p>
    </template>
    <div class="row">
      <UiButton
        :variant="left > 0 ? 'secondary' : 'primary'"
        icon="device"
        :busy="action.busy"
        @click="action.run(make)"
      >
        {{ t(link ? 'account.carry.again' : 'account.carry.make') }}
      </UiButton>
    </div>
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
  </UiPanel>
</template>

<style scoped>
.ways {
  --gap: var(--space-2);
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-4);
}
.ways > .stack {
  flex: 1 1 16rem;
}
.code {
  font:
    700 var(--text-xl) ui-monospace,
    monospace;
  white-space: nowrap;
  user-select: all;
}
</style>
