<script setup lang="ts">
import { ref, watch } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { ApiError, pathOf } from '../../base/api/client.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiCopy from '../../base/ui/UiCopy.vue'
import UiDialog from '../../base/ui/UiDialog.vue'
import UiPending from '../../base/ui/UiPending.vue'
import RecordText from './RecordText.vue'

const { id } = defineProps<{ id: string }>()
const open = defineModel<boolean>('open', { required: true })
const action = useAction()
const text = ref<string>()

const pathTo = (format: 'json' | 'text'): string =>
  pathOf('GET /games/:id/record', { params: { id }, query: { format } })

async function load(): Promise<void> {
  text.value = undefined
  const reply = await fetch(pathTo('text')).catch(() => undefined)
  if (!reply?.ok) throw new ApiError(reply ? 'unavailable' : 'offline')
  text.value = await reply.text()
}
watch(open, () => open.value && action.run(load), { immediate: true })
</script>

<template>
  <UiDialog v-model:open="open" :title="t('game.menu.export')">
    <div class="row">
      <UiCopy v-if="text" variant="primary" :text :label="t('records.export.copy')" />
      <UiButton icon="download" :href="pathTo('text')" :download="`nobunaga-${id}.txt`">
        {{ t('records.export.text') }}
      </UiButton>
      <UiButton icon="download" :href="pathTo('json')" :download="`nobunaga-${id}.json`">
        {{ t('records.export.json') }}
      </UiButton>
    </div>
    <p class="small muted">{{ t('records.export.about') }}</p>
    <RecordText v-if="text" :text />
    <UiPending v-else :error="action.error" @retry="action.run(load)" />
  </UiDialog>
</template>
