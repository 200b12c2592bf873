<script setup lang="ts">
import { useId, useTemplateRef, watchPostEffect } from 'vue'
import { t } from '../words/i18n.ts'
import UiAnnouncer from './UiAnnouncer.vue'
import UiButton from './UiButton.vue'

defineProps<{ title: string; wide?: boolean }>()
const open = defineModel<boolean>('open', { required: true })
const dialog = useTemplateRef<HTMLDialogElement>('dialog')
const id = useId()

watchPostEffect(() => {
  if (!open.value) dialog.value?.close()
  else if (!dialog.value?.open) dialog.value?.showModal()
})

/** The second half of the double tap that opened the dialog lands on its backdrop. */
function dismiss(event: MouseEvent): void {
  if (event.detail < 2) open.value = false
}
</script>

<template>
  <dialog
    ref="dialog"
    class="ui-dialog"
    :class="{ wide }"
    :aria-labelledby="open ? id : undefined"
    @close="open = dialog?.open ?? false"
    @mousedown.self="dismiss"
  >
    <template v-if="open">
      <div class="head">
        <h2 :id>{{ title }}</h2>
        <UiButton variant="quiet" icon="close" :label="t('ui.close')" @click="open = false" />
      </div>
      <div class="body stack"><slot /></div>
      <div v-if="$slots.actions" class="actions row"><slot name="actions" /></div>
      <!-- A modal dialog silences the page's own announcer. -->
      <UiAnnouncer />
    </template>
  </dialog>
</template>

<style scoped>
.ui-dialog {
  width: 30rem;
  max-height: 90dvh;
  padding: 0;
  border: 0;
  border-top: 3px solid var(--gold);
  border-radius: var(--radius-lg);
  background: var(--surface);
  color: var(--ink);
  box-shadow: var(--shadow-high);
}
.ui-dialog.wide {
  width: 44rem;
}
.ui-dialog[open] {
  display: flex;
  flex-direction: column;
  animation: rise 200ms var(--ease);
}
.ui-dialog::backdrop {
  background: rgb(15 10 5 / 0.6);
}
.head {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: var(--space-2) var(--space-2) var(--space-1) var(--space-4);
}
.body {
  padding: var(--space-2) var(--space-4) var(--space-4);
  overflow-y: auto;
  overscroll-behavior: contain;
}
.actions {
  justify-content: end;
  padding: var(--space-3) var(--space-4);
  border-top: 1px solid var(--line);
}
@media (max-width: 600px) {
  .ui-dialog,
  .ui-dialog.wide {
    width: 100%;
    max-width: none;
    margin-bottom: 0;
    padding-bottom: env(safe-area-inset-bottom);
    border-radius: var(--radius-lg) var(--radius-lg) 0 0;
  }
}
@keyframes rise {
  from {
    translate: 0 24px;
  }
}
</style>
