<script setup lang="ts">
import { useRouter } from 'vue-router'
import NameForm from '../../people/accounts/NameForm.vue'
import { useSession } from '../../base/api/session.ts'
import PlayRung from '../../play/games/PlayRung.vue'
import RungLine from '../../study/ladder/RungLine.vue'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'

const router = useRouter()
const session = useSession()

async function openTable(name: string): Promise<void> {
  await session.takeName(name)
  await router.push('/new')
}
</script>

<template>
  <div class="row">
    <PlayRung primary>{{ t('home.playNow') }}</PlayRung>
    <UiButton v-if="session.user" to="/new" icon="users">{{ t('home.openTable') }}</UiButton>
    <UiButton v-else to="/learn" icon="book">{{ t('home.links.learn.title') }}</UiButton>
  </div>
  <RungLine v-if="session.user" />
  <NameForm
    v-if="!session.user"
    variant="secondary"
    :label="t('app.name.label')"
    :help="t('home.friends')"
    :button="t('home.openTable')"
    :submit="openTable"
  />
</template>

<style scoped>
@media (max-width: 600px) {
  .row > :deep(*) {
    flex: 1 1 auto;
  }
}
</style>
