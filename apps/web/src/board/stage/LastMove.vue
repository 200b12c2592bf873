<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { shallowRef } from 'vue'
import { t } from '../../base/words/i18n.ts'
import { isShortcut } from '../../base/ui/keys.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiDialog from '../../base/ui/UiDialog.vue'
import CauseBadge from '../log/CauseBadge.vue'
import StepReasons from '../log/StepReasons.vue'
import { useSitting } from '../sitting.ts'
import type { Step } from '../steps.ts'
import { paragraph } from '../words/names.ts'
import { stepSentences } from '../words/sentences.ts'
import StageFoot from './StageFoot.vue'

/** It is `silent` while a scene tells the next move. */
const { skippable } = defineProps<{ skippable: boolean; silent?: boolean }>()
const emit = defineEmits<{ skip: [] }>()
const sitting = useSitting()
/** It stays the same while the game goes on behind the dialog. */
const explained = shallowRef<Step>()

useEventListener('keydown', (event) => {
  if (skippable && event.key === 'Escape' && isShortcut(event)) emit('skip')
})
</script>

<template>
  <StageFoot>
    <template v-if="silent">{{ t('board.tapOn') }}</template>
    <template v-else-if="sitting.step.move">
      {{ paragraph(stepSentences(sitting.voice, sitting.step)) }}
      <CauseBadge :move="sitting.step.move" />
    </template>
    <template v-else>{{ t(`board.goal.${sitting.position.rules.victory}`) }}</template>
    <template #button>
      <UiButton v-if="skippable" icon="skip" class="small" data-skip @click="emit('skip')">{{
        t('board.skip')
      }}</UiButton>
      <UiButton
        v-else-if="sitting.step.move"
        variant="quiet"
        icon="help"
        :label="t('board.log.why')"
        @click="explained = sitting.step"
      />
      <UiDialog
        :open="!!explained"
        :title="t('board.log.why')"
        @update:open="explained = undefined"
      >
        <template v-if="explained">
          <strong>{{ paragraph(stepSentences(sitting.voice, explained)) }}</strong>
          <StepReasons :step="explained" :voice="sitting.voice" />
        </template>
      </UiDialog>
    </template>
  </StageFoot>
</template>
