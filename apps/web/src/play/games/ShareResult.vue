<script setup lang="ts">
import type { Result } from '@nobunaga/engine'
import { PICTURE, type View } from '@nobunaga/protocol'
import { useObjectUrl, whenever } from '@vueuse/core'
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import UiButton from '../../base/ui/UiButton.vue'
import UiDialog from '../../base/ui/UiDialog.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import { t } from '../../base/words/i18n.ts'
import { drawResult } from './result-picture.ts'

const { view, result } = defineProps<{ view: View; result: Result }>()
const open = ref(false)
const failed = ref(false)
const file = shallowRef<File>()
const saved = useObjectUrl(file)
const shared = computed(() => ({
  files: file.value ? [file.value] : [],
  text: `${location.origin}/games/${view.id}`,
}))
const canShare = computed(() => 'canShare' in navigator && navigator.canShare(shared.value))

whenever(useTemplateRef<HTMLCanvasElement>('canvas'), async (canvas) => {
  failed.value = false
  file.value = await drawResult(canvas, view, result).catch(() => undefined)
  failed.value = !file.value
})

/** Closing the device's share sheet counts as a failure, and needs no word from us. */
function share(): void {
  navigator.share(shared.value).catch(() => undefined)
}

function save(): void {
  const link = document.createElement('a')
  link.href = saved.value ?? ''
  link.download = file.value?.name ?? ''
  link.click()
}
</script>

<template>
  <UiButton icon="share" @click="open = true">{{ t('ending.picture.open') }}</UiButton>
  <UiDialog v-model:open="open" :title="t('ending.picture.title')">
    <UiNotice v-if="failed" tone="error">{{ t('ending.picture.failed') }}</UiNotice>
    <canvas
      v-if="open"
      v-show="!failed"
      ref="canvas"
      :width="PICTURE.width"
      :height="PICTURE.height"
      role="img"
      :aria-label="t('ending.picture.title')"
    />
    <template v-if="file" #actions>
      <UiButton icon="download" @click="save">{{ t('ending.picture.save') }}</UiButton>
      <UiButton v-if="canShare" variant="primary" icon="share" @click="share">
        {{ t('lobby.share.button') }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
canvas {
  width: 100%;
  border-radius: var(--radius);
}
</style>
