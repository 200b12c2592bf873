<script setup lang="ts">
import type { User } from '@nobunaga/protocol'
import { useSession } from '../../../base/api/session.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import { t } from '../../../base/words/i18n.ts'
import { blockOrReport } from './subject.ts'

/** Stands beside a name, unless that is the reader's own, or beside all the names of a game. */
defineProps<{ person?: User; game?: string; group?: string }>()
const session = useSession()
</script>

<template>
  <UiButton
    v-if="session.user && session.user.id !== person?.id"
    variant="quiet"
    icon="more"
    :label="t('chat.blockOrReport')"
    :aria-description="person?.name"
    @click="blockOrReport({ person, game, group })"
  />
</template>
