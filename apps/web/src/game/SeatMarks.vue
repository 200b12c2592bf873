<script setup lang="ts">
import type { Seat } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { t } from '../locales/i18n.ts'
import ReachMark from '../notices/ReachMark.vue'
import UiIcon from '../ui/UiIcon.vue'

const props = defineProps<{ view: View; seat: Seat }>()
const player = computed(() => props.view.players[props.seat])
</script>

<template>
  <UiIcon
    v-if="player?.bot"
    name="bot"
    :label="t('game.bot', { level: t(`lobby.bot.${player.bot}.name`) })"
  />
  <UiIcon v-else-if="player?.away" name="moon" :label="t('home.state.away')" />
  <ReachMark v-else-if="seat === view.turn && !player?.yours" :seat />
</template>
