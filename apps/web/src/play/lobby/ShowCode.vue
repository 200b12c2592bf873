<script setup lang="ts">
import type { TableCode, View } from '@nobunaga/protocol'
import { computed, ref, shallowRef } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import { countdown } from '../../base/words/durations.ts'
import { language, t } from '../../base/words/i18n.ts'
import { joinAddress, screenPath, useTimeLeft } from './code.ts'

const { view } = defineProps<{ view: View }>()
const action = useAction()
const made = shallowRef<TableCode>()
const left = useTimeLeft(() => made.value)
const wanted = ref(false)
const shown = computed(() => (wanted.value && left.value > 0 ? made.value : undefined))
const open = computed(() => view.status === 'open')

async function toggle(): Promise<void> {
  wanted.value = !shown.value
  if (left.value > 0) return
  made.value = await action.run(() => api('POST /games/:id/codes', { params: { id: view.id } }))
}
</script>

<template>
  <UiButton
    :icon="open ? undefined : 'eye'"
    :aria-expanded="!!shown"
    :busy="action.busy"
    @click="toggle"
  >
    {{ t(open ? 'lobby.code.show' : 'lobby.code.forScreen') }}
  </UiButton>
  <UiNotice v-if="action.error" tone="error" class="whole">{{ action.error }}</UiNotice>
  <div v-else-if="shown" class="whole shown">
    <strong role="status" translate="no" data-code>{{ shown.code }}</strong>
    <p>{{ t('television.typeAt', { address: joinAddress() }) }}</p>
    <p class="small muted">
      {{
        t(open ? 'television.lasts' : 'television.lastsForScreen', {
          time: countdown(left, language),
        })
      }}
    </p>
    <UiButton :to="screenPath(shown)" variant="quiet" icon="eye">
      {{ t('television.open') }}
    </UiButton>
  </div>
  <p v-else-if="wanted && made" class="whole small muted" role="status">
    {{ t('television.ranOut') }}
  </p>
</template>

<style scoped>
.whole {
  width: 100%;
}
.shown {
  display: grid;
  justify-items: center;
  gap: var(--space-1);
  padding: var(--space-3);
  border-radius: var(--radius);
  background: var(--gold-wash);
  text-align: center;
  overflow-wrap: anywhere;
}
strong {
  font-size: clamp(1.5rem, 8vw, 2.5rem);
  letter-spacing: 0.06em;
}
</style>
