<script setup lang="ts">
import type { Seat } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { t } from '../../base/words/i18n.ts'
import UiConfirm from '../../base/ui/UiConfirm.vue'
import { isSolo, wouldPause } from './seats.ts'

defineProps<{ view: View; seat: Seat }>()
defineEmits<{ confirm: [] }>()
</script>

<template>
  <UiConfirm
    v-if="!wouldPause(view, seat)"
    icon="bot"
    :title="t('game.menu.handOver', { name: view.players[seat]?.name ?? '' })"
    :text="t('game.menu.handOverText')"
    @confirm="$emit('confirm')"
  />
  <!-- Alone and with no clock, there is nothing to stop. -->
  <UiConfirm
    v-else-if="view.moveSeconds || !isSolo(view)"
    icon="pause"
    :title="t('game.menu.pause')"
    :text="t(isSolo(view) ? 'game.menu.pauseAloneText' : 'game.menu.pauseText')"
    @confirm="$emit('confirm')"
  />
</template>
