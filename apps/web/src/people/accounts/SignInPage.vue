<script setup lang="ts">
import { ref } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import MailSignIn from '../../notices/MailSignIn.vue'
import { usePageTitle } from '../../base/ui/title.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiField from '../../base/ui/UiField.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiState from '../../base/ui/UiState.vue'
import PasskeySignIn from './passkeys/PasskeySignIn.vue'
import { useSigningIn } from './sign-in.ts'

const session = useSession()
const signing = useSigningIn()
const { action } = signing
const typing = useAction()
const typed = ref('')
usePageTitle(() => t('app.signIn'))

async function enter(): Promise<void> {
  action.clear()
  if (typed.value.trim()) await typing.run(() => signing.enter(typed.value))
}
</script>

<template>
  <div class="page stack">
    <h1>{{ t('app.signIn') }}</h1>
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
    <UiPanel
      v-if="signing.offer"
      :title="t('account.signIn.welcome', { name: signing.offer.name })"
    >
      <UiNotice v-if="session.user && session.user.id !== signing.offer.id" tone="warning">
        {{ t('account.signIn.replaces', { name: session.user.name }) }}
        <template #actions>
          <UiButton to="/account">{{ t('app.account') }}</UiButton>
        </template>
      </UiNotice>
      <UiButton
        variant="primary"
        icon="key"
        :busy="action.busy"
        data-sign-in
        @click="action.run(signing.accept)"
      >
        {{ t('account.signIn.as', { name: signing.offer.name }) }}
      </UiButton>
      <p class="small muted">{{ t('account.signIn.notYou') }}</p>
    </UiPanel>
    <UiState v-else-if="action.busy" kind="loading" />
    <template v-else>
      <PasskeySignIn @signed-in="signing.finish" />
      <UiPanel v-if="session.site?.mail" :title="t('channels.signIn.title')"
        ><MailSignIn :next="signing.next"
      /></UiPanel>
      <UiPanel :title="t('account.signIn.code.title')">
        <form @submit.prevent="enter">
          <UiField
            v-model="typed"
            :label="t('account.signIn.code.label')"
            :help="t('account.signIn.code.help')"
            :error="typing.error"
            autocomplete="one-time-code"
            autocapitalize="characters"
            spellcheck="false"
            enterkeyhint="go"
            required
          >
            <UiButton type="submit" variant="primary" :busy="typing.busy">
              {{ t('app.signIn') }}
            </UiButton>
          </UiField>
        </form>
      </UiPanel>
      <UiPanel :title="t('account.signIn.lost.title')">
        <p>{{ t('account.signIn.lost.text') }}</p>
      </UiPanel>
      <UiButton v-if="signing.next?.startsWith('/games/')" :to="signing.next" icon="eye">
        {{ t('account.signIn.watch') }}
      </UiButton>
      <UiButton v-else to="/" icon="home">{{ t('account.signIn.new') }}</UiButton>
    </template>
  </div>
</template>

<style scoped>
.page {
  max-width: 34rem;
}
</style>
