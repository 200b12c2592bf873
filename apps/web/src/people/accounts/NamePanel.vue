<script setup lang="ts">
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import { announce } from '../../base/ui/announce.ts'
import UiPanel from '../../base/ui/UiPanel.vue'
import NameForm from './NameForm.vue'

const session = useSession()

async function rename(name: string): Promise<void> {
  await session.takeName(name)
  announce(t('account.name.title', { name }))
}
</script>

<template>
  <UiPanel :title="t('account.name.title', { name: session.user?.name ?? '' })">
    <NameForm
      variant="secondary"
      :label="t('account.name.label')"
      :button="t('account.name.button')"
      :submit="rename"
    />
  </UiPanel>
</template>
