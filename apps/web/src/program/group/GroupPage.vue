<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import AccountLink from '../../people/accounts/AccountLink.vue'
import { useFetched } from '../../base/api/fetched.ts'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiPending from '../../base/ui/UiPending.vue'
import UiState from '../../base/ui/UiState.vue'
import GroupHome from './GroupHome.vue'
import JoinGroup from '../../people/groups/JoinGroup.vue'

const { id } = defineProps<{ id: string }>()
const route = useRoute()
const router = useRouter()
const session = useSession()
const fetched = useFetched('GET /groups/:id', { params: { id } }, { enabled: () => session.user })
const invite = computed(() =>
  typeof route.query.invite === 'string' ? route.query.invite : undefined,
)
const refused = computed(() => fetched.code === 'not-member' || fetched.code === 'no-such-group')

/** It holds until the group has come, so that the form to join outlives the sign-up in it. */
const outside = ref(false)
watchEffect(() => {
  if (refused.value || (session.state === 'ready' && !session.user)) outside.value = true
  else if (fetched.value && !fetched.error) outside.value = false
})

// Once it has done its work, the invite leaves the address.
watchEffect(() => {
  if (invite.value && fetched.value && !outside.value) void router.replace({ query: {} })
})
</script>

<template>
  <GroupHome v-if="fetched.value && !outside" :group="fetched.value" @changed="fetched.set" />
  <JoinGroup v-else-if="outside && invite" :id :invite @joined="fetched.set" />
  <div v-else class="page">
    <h1 class="sr-only">{{ t('groups.plain') }}</h1>
    <UiState
      v-if="outside"
      kind="empty"
      icon="lock"
      :title="
        fetched.code === 'no-such-group' ? t('errors.no-such-group') : t('groups.closed.title')
      "
      :text="t('groups.closed.text')"
    >
      <UiButton to="/" icon="home">{{ t('app.home') }}</UiButton>
      <AccountLink v-if="!session.user" />
    </UiState>
    <UiPending v-else :error="fetched.error" @retry="fetched.refresh" />
  </div>
</template>
