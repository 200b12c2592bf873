<script setup lang="ts">
import { hasTurnLeft } from '@nobunaga/engine'
import type { StandInUntil } from '@nobunaga/protocol'
import { computed, ref } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiDialog from '../../base/ui/UiDialog.vue'
import type { Sealing } from './sealing.ts'

const { sealing } = defineProps<{ sealing: Sealing }>()
const emit = defineEmits<{ handed: [] }>()
const asking = ref(false)
const picking = computed(() => sealing.position.phase !== 'battle')
const pickToCome = computed(() => picking.value && hasTurnLeft(sealing.position, sealing.seat))
const roundsToCome = computed(() => {
  const { phase, round, rounds } = sealing.position
  return phase === 'opening' || round < rounds
})

function hand(until: StandInUntil): void {
  asking.value = false
  void sealing.seal(until)
  emit('handed')
}
</script>

<template>
  <UiButton
    v-if="(pickToCome || roundsToCome) && !sealing.stored?.standIn && !sealing.unsent"
    icon="bot"
    data-stand-in
    @click="asking = true"
  >
    {{ t('sealing.standIn.title') }}
  </UiButton>
  <UiDialog v-if="picking" v-model:open="asking" :title="t('sealing.standIn.title')">
    <p>{{ t('sealing.standIn.text') }}</p>
    <template #actions>
      <UiButton v-if="pickToCome" @click="hand('round')">{{ t('sealing.standIn.round') }}</UiButton>
      <UiButton v-if="roundsToCome" @click="hand('battle')">
        {{ t('sealing.standIn.battle') }}
      </UiButton>
    </template>
  </UiDialog>
</template>
