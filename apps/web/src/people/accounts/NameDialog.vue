<script setup lang="ts">
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import UiDialog from '../../base/ui/UiDialog.vue'
import ChatAppNotice from './ChatAppNotice.vue'
import NameForm from './NameForm.vue'

const session = useSession()

function answer(named: boolean): void {
  session.asking?.(named)
  session.asking = undefined
}

async function take(name: string): Promise<void> {
  await session.takeName(name)
  answer(true)
}
</script>

<template>
  <UiDialog :open="!!session.asking" :title="t('app.name.title')" @update:open="answer(false)">
    <ChatAppNotice />
    <NameForm
      :label="t('app.name.label')"
      :help="t('app.name.help')"
      :button="t('ui.next')"
      :submit="take"
    />
  </UiDialog>
</template>
