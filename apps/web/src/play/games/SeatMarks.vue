<script setup lang="ts">
import type { Seat } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import ReachMark from '../../notices/ReachMark.vue'
import UiIcon from '../../base/ui/UiIcon.vue'
import { awaited } from './seats.ts'

const props = defineProps<{ view: View; seat: Seat; past?: boolean }>()
const player = computed(() => props.view.players[props.seat])
const isAwaited = computed(() => awaited(props.view).some((one) => one === player.value))
</script>

<template>
  <UiIcon v-if="player?.program" name="bot" :label="t('lobby.program')" />
  <UiIcon
    v-if="player?.bot"
    name="bot"
    :label="t('game.bot', { level: t(`lobby.bot.${player.bot}.name`) })"
  />
  <UiIcon
    v-else-if="player?.away ?? (!past && player?.awayUntil)"
    name="moon"
    :label="t(player?.away && !view.paused ? 'home.state.away' : 'game.marks.away')"
  />
  <template v-else-if="!past">
    <UiIcon
      v-if="isAwaited && view.waitingFor && !player?.yours"
      name="clock"
      :label="t('game.marks.awaited')"
    />
    <UiIcon v-else-if="player?.sealed" name="lock" :label="t('game.marks.sealed')" />
    <ReachMark v-if="seat === view.turn && !player?.yours" :seat />
  </template>
</template>
