<script setup lang="ts">
import type { PublicSeason } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { useSession } from '../../base/api/session.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import { t } from '../../base/words/i18n.ts'
import AccountLink from '../../people/accounts/AccountLink.vue'

const { season, refresh } = defineProps<{ season: PublicSeason; refresh: () => Promise<unknown> }>()
const session = useSession()
const action = useAction()
const input = { params: { season: season.id }, retry: true }
/** Only an account can ask, and this page lets no one make one where the server does not. */
const barrier = computed(() => {
  const signUp = session.user ? undefined : session.site?.signUp
  return signUp === 'open' ? undefined : signUp
})

async function ask(): Promise<void> {
  if (await session.askName())
    await action.run(() => api('PUT /clubs/:season/request', input).then(refresh))
}

function withdraw(): void {
  void action.run(() => api('DELETE /clubs/:season/request', input).then(refresh))
}
</script>

<template>
  <UiNotice v-if="season.you === 'asked' || season.you === 'declined'">
    {{ t(`clubs.${season.you}`) }}
  </UiNotice>
  <UiNotice v-if="barrier" icon="lock">
    {{ t(`clubs.signUp.${barrier}`) }}
    <template #actions><AccountLink /></template>
  </UiNotice>
  <div v-else-if="season.you !== 'declined' && (session.user || session.site)" class="row">
    <UiButton v-if="season.you === 'member'" :to="`/groups/${season.group.id}`" icon="users">
      {{ t('clubs.toGroup') }}
    </UiButton>
    <UiButton
      v-else-if="season.you === 'asked'"
      variant="quiet"
      :busy="action.busy"
      @click="withdraw"
    >
      {{ t('clubs.withdraw') }}
    </UiButton>
    <UiButton v-else variant="primary" icon="users" :busy="action.busy" @click="ask">
      {{ t('clubs.ask') }}
    </UiButton>
  </div>
  <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
</template>
