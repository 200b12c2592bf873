<script setup lang="ts">
import { LIMITS } from '@nobunaga/protocol'
import { quoteOf, type Quote, type RecordFault, type RecordPlace } from '@nobunaga/record'
import { useEventListener } from '@vueuse/core'
import { ref, shallowRef, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { useAction } from '../../base/api/action.ts'
import { api, refusedAs } from '../../base/api/client.ts'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import { exampleOf, FORMS } from './examples.ts'
import RecordText from '../../play/games/RecordText.vue'
import { remembered } from '../../base/ui/remembered.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiField from '../../base/ui/UiField.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import { refusalText } from './faults.ts'

interface Refused {
  readonly fault: RecordFault
  readonly place: RecordPlace
  readonly quote?: Quote
}

const router = useRouter()
const session = useSession()
const action = useAction()
const picker = useTemplateRef('picker')
/** A game takes long to type, and the page about the format is a tap away. */
const pasted = remembered('typed-record', (stored) => (typeof stored === 'string' ? stored : ''))
const hovering = ref(false)
const refused = shallowRef<Refused>()
const notice = useTemplateRef<HTMLElement>('notice')
watch(notice, (shown) => shown?.scrollIntoView({ block: 'nearest' }))

async function send(file: Blob): Promise<void> {
  refused.value = undefined
  if (file.size > LIMITS.recordBytes)
    return void (refused.value = { fault: { type: 'too-large' }, place: {} })
  await session.ensureUser()
  try {
    const { id } = await api('POST /imports', { body: file })
    if (!(file instanceof File)) pasted.value = ''
    await router.push(`/games/${id}/review`)
  } catch (error) {
    if (!refusedAs(error, 'bad-record')) throw error
    const { fault, place } = error.problem as unknown as Refused
    // A file that has changed since it was chosen can no longer be read.
    const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0))
    refused.value = { fault, place, quote: quoteOf(new Uint8Array(bytes), fault, place) }
  }
}

function take(file: Blob | undefined): void {
  if (file) void action.run(() => send(file))
}

const takePasted = (): void => take(new Blob([pasted.value]))

/** It is emptied, so that the same file can be chosen again once it is mended. */
function picked({ target }: Event): void {
  const input = target as HTMLInputElement
  take(input.files?.[0])
  input.value = ''
}

// A file dropped beside the box would make the browser leave the page, so all of it takes one.
function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return
  event.preventDefault()
  hovering.value = event.type === 'dragover'
  if (event.type === 'drop') take(event.dataTransfer.files[0])
}
useEventListener(['dragover', 'dragleave', 'drop'], onDrag)
</script>

<template>
  <form class="stack" @submit.prevent="takePasted">
    <div class="drop stack" :class="{ hovering }" data-drop>
      <UiButton variant="primary" icon="upload" :busy="action.busy" @click="picker?.click()">
        {{ t('history.import.choose') }}
      </UiButton>
      <p class="small muted">{{ t('history.import.drop') }}</p>
      <input ref="picker" type="file" hidden @change="picked" />
    </div>
    <UiField
      v-model="pasted"
      :label="t('history.import.paste')"
      multiline
      rows="8"
      spellcheck="false"
      autocapitalize="off"
    />
    <div v-if="refused || action.error" ref="notice">
      <UiNotice tone="error">
        {{ refused ? refusalText(refused.fault, refused.place) : action.error }}
        <samp v-if="refused?.quote" class="quote small">
          <span>{{ refused.quote.before }}</span>
          <mark v-if="refused.quote.word">{{ refused.quote.word }}</mark>
          <span>{{ refused.quote.after }}</span>
        </samp>
      </UiNotice>
    </div>
    <UiButton type="submit" :busy="action.busy">{{ t('history.import.send') }}</UiButton>
    <UiButton to="/import/format" variant="quiet" icon="book">{{
      t('records.format.title')
    }}</UiButton>
    <details v-for="form in FORMS" :key="form" :open="form === 'text'">
      <summary>{{ t(`records.format.${form}`) }}</summary>
      <div class="stack">
        <RecordText :text="exampleOf(form)" />
        <UiButton v-if="pasted.trim() === ''" @click="pasted = exampleOf(form)">{{
          t('records.format.use')
        }}</UiButton>
      </div>
    </details>
  </form>
</template>

<style scoped>
.drop {
  justify-items: center;
  gap: var(--space-2);
  padding: var(--space-5) var(--space-4);
  border: 2px dashed var(--line-strong);
  border-radius: var(--radius-lg);
  background: var(--surface);
}
summary {
  align-content: center;
  min-height: var(--target);
  font-weight: 600;
}
.quote {
  display: block;
  margin-top: var(--space-2);
  overflow-wrap: anywhere;
}
mark {
  font-weight: 700;
}
.hovering {
  border-color: var(--lacquer);
  background: var(--gold-wash);
}
</style>
