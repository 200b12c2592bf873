<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiCopy from '../../base/ui/UiCopy.vue'
import UiField from '../../base/ui/UiField.vue'
import LocalOnlyNotice from './LocalOnlyNotice.vue'
import ShareButton from './ShareButton.vue'

const UiQr = defineAsyncComponent(() => import('../../base/ui/UiQr.vue'))

/** An invitation to a table or a group. `message` goes with it through the share sheet. */
const props = defineProps<{ path: string; help: string; message: string }>()
const session = useSession()
const link = computed(() => session.link(props.path))
const qr = ref(false)
</script>

<template>
  <UiField
    :model-value="link"
    :label="t('lobby.share.link')"
    :help
    hide-label
    readonly
    data-invite
    @focus="($event.target as HTMLInputElement).select()"
  />
  <div class="row">
    <UiCopy variant="primary" :text="link" :label="t('lobby.share.copy')" />
    <ShareButton :text="message" :url="link" />
    <UiButton :aria-expanded="qr" @click="qr = !qr">{{ t('lobby.share.qr') }}</UiButton>
    <slot />
  </div>
  <UiQr v-if="qr" :text="link" :label="t('lobby.share.qr')" />
  <LocalOnlyNotice />
</template>
