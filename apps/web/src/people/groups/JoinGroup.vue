<script setup lang="ts">
import type { Group, GroupPreview } from '@nobunaga/protocol'
import { ref, shallowRef } from 'vue'
import AccountLink from '../accounts/AccountLink.vue'
import NameForm from '../accounts/NameForm.vue'
import { useAction } from '../../base/api/action.ts'
import { api, refusedAs } from '../../base/api/client.ts'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiState from '../../base/ui/UiState.vue'

const { id, invite } = defineProps<{ id: string; invite: string }>()
const emit = defineEmits<{ joined: [group: Group] }>()
const session = useSession()
const looking = useAction()
const joining = useAction()
const preview = shallowRef<GroupPreview>()
const replaced = ref(false)
const asked = { params: { id }, body: { invite }, retry: true }
usePageTitle(() => preview.value?.name ?? '')

/** The code's usual words speak of a table. */
function noteReplaced(error: unknown): never {
  replaced.value = refusedAs(error, 'wrong-invite')
  throw error
}

async function look(): Promise<void> {
  preview.value = await looking.run(() =>
    api('POST /groups/:id/preview', asked).catch(noteReplaced),
  )
}
void look()

async function join(): Promise<void> {
  await joining.run(async () =>
    emit('joined', await api('POST /groups/:id/join', asked).catch(noteReplaced)),
  )
}

async function joinAs(name: string): Promise<void> {
  await session.takeName(name)
  await join()
}
</script>

<template>
  <div v-if="preview && !replaced" class="page stack">
    <h1>
      <bdi>{{ preview.name }}</bdi>
    </h1>
    <UiPanel :title="t('groups.join.title')">
      <p>{{ t('groups.join.about', { n: preview.size }) }}</p>
      <UiButton v-if="session.named" variant="primary" :busy="joining.busy" @click="join">
        {{ t('groups.join.as', { name: session.user?.name ?? '' }) }}
      </UiButton>
      <NameForm
        v-else
        :label="t('app.name.label')"
        :help="t('app.name.help')"
        :button="t('groups.join.button')"
        :submit="joinAs"
      />
      <UiNotice v-if="joining.error" tone="error">{{ joining.error }}</UiNotice>
      <p class="small muted">{{ t('home.pitch') }}</p>
    </UiPanel>
    <AccountLink v-if="!session.user" variant="quiet" />
  </div>
  <div v-else class="page">
    <h1 class="sr-only">{{ t('groups.plain') }}</h1>
    <UiState v-if="replaced" kind="empty" icon="lock" :title="t('groups.join.wrongLink')">
      <UiButton to="/" icon="home">{{ t('app.home') }}</UiButton>
    </UiState>
    <UiState v-else-if="looking.error" kind="error" :text="looking.error" @retry="look">
      <UiButton to="/" icon="home">{{ t('app.home') }}</UiButton>
    </UiState>
    <UiState v-else kind="loading" />
  </div>
</template>

<style scoped>
.page {
  max-width: 36rem;
}
h1 {
  font-size: var(--text-xl);
  overflow-wrap: anywhere;
}
</style>
