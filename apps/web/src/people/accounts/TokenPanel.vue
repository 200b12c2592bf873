<script setup lang="ts">
import type { Scope, SignInList } from '@nobunaga/protocol'
import { computed, ref } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import type { Fetched } from '../../base/api/fetched.ts'
import { t } from '../../base/words/i18n.ts'
import UiChoices from '../../base/ui/UiChoices.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import NameForm from './NameForm.vue'
import SecretText from './SecretText.vue'
import SignInRows from './SignInRows.vue'

const { list } = defineProps<{ list: Fetched<SignInList> }>()
const action = useAction()
const token = ref<string>()
const scope = ref<Scope>('play')
const scopes = computed(() =>
  (['play', 'account'] as const).map((value) => ({
    value,
    label: t(`account.tokens.${value}.label`),
    help: t(`account.tokens.${value}.help`),
  })),
)
const tokens = computed(() => list.value?.signIns.filter(({ kind }) => kind === 'token') ?? [])

async function make(name: string): Promise<void> {
  token.value = (await api('POST /me/tokens', { body: { name, scope: scope.value } })).token
  void list.refresh()
}

async function end(id: string): Promise<void> {
  await action.run(() => api('DELETE /me/sign-ins/:id', { params: { id } }))
  token.value = undefined
  void list.refresh()
}
</script>

<template>
  <UiPanel :title="t('account.tokens.title')">
    <p>{{ t('account.tokens.text') }}</p>
    <SignInRows :sign-ins="tokens" @end="end" />
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
    <UiChoices v-model="scope" :label="t('account.tokens.scope')" :options="scopes" />
    <NameForm
      variant="secondary"
      :label="t('account.tokens.label')"
      :button="t('account.tokens.make')"
      :submit="make"
    />
    <SecretText
      v-if="token"
      :label="t('account.tokens.token')"
      :text="token"
      :help="t('account.once')"
    />
  </UiPanel>
</template>
