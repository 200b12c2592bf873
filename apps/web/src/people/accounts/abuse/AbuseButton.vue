<script setup lang="ts">
import { useSession } from '../../../base/api/session.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import { t } from '../../../base/words/i18n.ts'
import { blockOrReport, type Subject } from './subject.ts'

defineProps<{ subject: Subject }>()
const session = useSession()
</script>

<template>
  <UiButton
    v-if="session.user && session.user.id !== subject.person?.id"
    icon="shield"
    @click="blockOrReport(subject)"
  >
    {{ t('chat.blockOrReport') }}
  </UiButton>
</template>
