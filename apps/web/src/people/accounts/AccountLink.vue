<script setup lang="ts">
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import { signInFrom } from './link.ts'

const route = useRoute()
const session = useSession()
const to = computed(() => (session.user ? '/account' : signInFrom(route)))
</script>

<template>
  <UiButton icon="user" :to>{{ t(session.user ? 'app.account' : 'app.signIn') }}</UiButton>
</template>
