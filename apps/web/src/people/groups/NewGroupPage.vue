<script setup lang="ts">
import { LIMITS } from '@nobunaga/protocol'
import { useRouter } from 'vue-router'
import { api } from '../../base/api/client.ts'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiPanel from '../../base/ui/UiPanel.vue'
import GroupNameForm from './GroupNameForm.vue'

const router = useRouter()
const session = useSession()
usePageTitle(() => t('groups.new.title'))

async function create(name: string): Promise<void> {
  if (!(await session.askName())) return
  const { id } = await api('POST /groups', { body: { name }, retry: true })
  await router.replace(`/groups/${id}`)
}
</script>

<template>
  <div class="page stack">
    <h1>{{ t('groups.new.title') }}</h1>
    <UiPanel>
      <p>{{ t('groups.new.about', { n: LIMITS.groupMembers }) }}</p>
      <GroupNameForm :submit="create" />
    </UiPanel>
  </div>
</template>

<style scoped>
.page {
  max-width: 36rem;
}
</style>
