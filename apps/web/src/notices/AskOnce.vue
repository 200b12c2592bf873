<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useAction } from '../base/api/action.ts'
import { t } from '../base/words/i18n.ts'
import UiButton from '../base/ui/UiButton.vue'
import UiNotice from '../base/ui/UiNotice.vue'
import { useMyNotices } from './mine.ts'
import { dialogOpen } from './reach.ts'

const { view } = defineProps<{ view: View }>()
const notices = useMyNotices()
const action = useAction()

// On one's own turn, a phone needs its height for the choice.
const asking = computed(() => notices.mine?.ask && view.turn !== view.you)

function answer(open: boolean): void {
  dialogOpen.value = open
  void action.run(() => notices.choose({ asked: true }))
}
</script>

<template>
  <UiNotice v-if="asking" tone="warning" icon="bell" data-ask>
    {{ action.error ?? t(`notices.ask.${notices.mine?.askAgain ?? 'text'}`) }}
    <template #actions>
      <UiButton @click="answer(true)">{{ t('notices.ask.yes') }}</UiButton>
      <UiButton variant="quiet" @click="answer(false)">{{ t('notices.ask.no') }}</UiButton>
    </template>
  </UiNotice>
</template>
