<script setup lang="ts">
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'

const session = useSession()
</script>

<template>
  <UiButton icon="user" :to="session.user ? '/account' : '/sign-in'">
    {{ t(session.user ? 'app.account' : 'app.signIn') }}
  </UiButton>
</template>
