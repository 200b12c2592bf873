<script setup lang="ts">
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'

/** The slot stands in where the device has no share sheet. */
const props = defineProps<{ text: string; url: string; label?: string }>()
const possible = 'share' in navigator

/** Closing the device's share sheet counts as a failure, and needs no word from us. */
function share(): void {
  navigator.share({ text: props.text, url: props.url }).catch(() => undefined)
}
</script>

<template>
  <UiButton v-if="possible" icon="share" @click="share">{{
    label ?? t('lobby.share.button')
  }}</UiButton>
  <slot v-else />
</template>
