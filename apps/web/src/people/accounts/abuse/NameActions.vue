<script setup lang="ts">
import type { User } from '@nobunaga/protocol'
import { useSession } from '../../../base/api/session.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import { t } from '../../../base/words/i18n.ts'
import { blockOrReport } from './subject.ts'

/** Stands beside a name in a list, unless that is the reader's own. */
defineProps<{ person: User; group?: string }>()
const session = useSession()
</script>

<template>
  <UiButton
    v-if="session.user && session.user.id !== person.id"
    variant="quiet"
    icon="more"
    :label="t('chat.blockOrReport')"
    :aria-description="person.name"
    @click="blockOrReport({ person, group })"
  />
</template>
