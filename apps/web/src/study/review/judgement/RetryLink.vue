<script setup lang="ts">
import type { Choice } from '@nobunaga/bots'
import { isRetried } from '@nobunaga/protocol'
import { computed } from 'vue'
import { t } from '../../../base/words/i18n.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import { useRoom } from '../study/room.ts'

/** The choices that the players made themselves. */
const props = defineProps<{ chosen: readonly Choice[] }>()
const room = useRoom()
/** The other seats on a shared device are guests'. */
const seat = computed(() => room.view.players.findIndex(({ yours, guest }) => yours && !guest))
const marked = computed(() =>
  props.chosen.filter((one) => isRetried(one) && one.seat === seat.value),
)
</script>

<template>
  <UiButton
    v-if="marked.length"
    variant="primary"
    icon="refresh"
    :to="`/games/${room.view.id}/mistakes`"
  >
    {{ t('mistakes.offer', { n: marked.length }) }}
  </UiButton>
</template>
