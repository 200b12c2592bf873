<script setup lang="ts">
import type { Occupant, View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import { momentText } from '../../base/words/moments.ts'
import UiNotice from '../../base/ui/UiNotice.vue'
import BackButton from './BackButton.vue'

const props = defineProps<{ view: View }>()
const absent = computed(() =>
  props.view.players.filter(
    ({ awayUntil, guest, away = 'holiday' }) => awayUntil && !guest && away === 'holiday',
  ),
)

function who({ name, yours, awayUntil = '' }: Occupant): string {
  return t(yours ? 'availability.youUntil' : 'availability.theyUntil', {
    name,
    when: momentText(awayUntil),
  })
}

function meanwhile({ awayUntil, waitsUntil }: Occupant): string {
  if (!waitsUntil) return props.view.paused ? '' : t('availability.table.standIn')
  return waitsUntil === awayUntil
    ? t('availability.table.waits')
    : t('availability.table.waitsUntil', { when: momentText(waitsUntil) })
}
</script>

<template>
  <UiNotice v-for="player in absent" :key="player.name" icon="moon" data-holiday>
    {{ who(player) }} {{ meanwhile(player) }}
    <template v-if="player.yours" #actions><BackButton /></template>
  </UiNotice>
</template>
