<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { useSession } from '../../../base/api/session.ts'
import { t } from '../../../base/words/i18n.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import UiCopy from '../../../base/ui/UiCopy.vue'
import { useRoom } from '../study/room.ts'
import { useShared } from '../together/provide.ts'
import { linkQuery } from '../study/address.ts'
import ForkDialog from './ForkDialog.vue'

const room = useRoom()
const { together } = useShared()
const router = useRouter()
const session = useSession()
const forking = ref(false)
const link = computed(() =>
  session.link(router.resolve({ query: linkQuery(room.study, room.look) }).href),
)
</script>

<template>
  <div class="actions row small">
    <UiButton
      v-if="room.view.result || room.view.imported"
      icon="branch"
      :disabled="room.study.step.position.turn === null"
      @click="forking = true"
    >
      {{ t('room.fork.title') }}
    </UiButton>
    <UiCopy :text="link" :label="t('room.copyLink')" />
    <UiButton v-if="together.students.length > 0" icon="users" @click="together.open = true">
      {{ t('together.title') }}
    </UiButton>
  </div>
  <Teleport to="main" defer><ForkDialog v-model:open="forking" /></Teleport>
</template>

<style scoped>
.actions > :deep(.ui-button) {
  flex: 1 1 auto;
  padding-inline: var(--space-2);
}
/* In the page's header. */
@media (min-width: 1240px) {
  .actions {
    flex-wrap: nowrap;
    white-space: nowrap;
  }
  .actions > :deep(.ui-button) {
    border-color: transparent;
    background-color: transparent;
  }
}
</style>
