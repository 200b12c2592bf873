<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { useAction } from '../../base/api/action.ts'
import { api, pathOf } from '../../base/api/client.ts'
import { t } from '../../base/words/i18n.ts'
import { announce } from '../../base/ui/announce.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiDialog from '../../base/ui/UiDialog.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiSwitch from '../../base/ui/UiSwitch.vue'
import { leaveDevice } from './sign-out.ts'

const router = useRouter()
const action = useAction()
const open = ref(false)
const sure = ref(false)

async function erase(): Promise<void> {
  await api('DELETE /me')
  await leaveDevice()
  await router.replace('/')
  announce(t('account.data.erased'))
}
</script>

<template>
  <UiPanel :title="t('account.data.title')">
    <p>{{ t('account.data.text') }}</p>
    <div class="row">
      <UiButton :href="pathOf('GET /me/export')" download icon="download">{{
        t('account.data.export')
      }}</UiButton>
      <UiButton variant="danger" icon="trash" @click="[open, sure] = [true, false]">
        {{ t('account.data.erase') }}
      </UiButton>
    </div>
    <UiDialog v-model:open="open" :title="t('account.data.erase')">
      <p>{{ t('account.data.goes') }}</p>
      <p>{{ t('account.data.stays') }}</p>
      <UiSwitch v-model="sure" :label="t('account.data.sure')" />
      <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
      <template #actions>
        <UiButton variant="quiet" @click="open = false">{{ t('ui.back') }}</UiButton>
        <UiButton
          variant="danger"
          :disabled="!sure"
          :busy="action.busy"
          data-sure
          @click="action.run(erase)"
        >
          {{ t('account.data.erase') }}
        </UiButton>
      </template>
    </UiDialog>
  </UiPanel>
</template>
