<script setup lang="ts">
import { dayEnd, type View } from '@nobunaga/protocol'
import { computed } from 'vue'
import UiButton from '../../base/ui/UiButton.vue'
import { t } from '../../base/words/i18n.ts'
import { dealPath } from '../../play/games/deal-path.ts'

const { view } = defineProps<{ view: View }>()
const isSecret = computed(() => !!view.deal?.day && Date.now() < dayEnd(view.deal.day))
</script>

<template>
  <UiButton
    v-if="view.result && !isSecret"
    icon="flag"
    :to="dealPath({ game: view.id, seat: view.you ?? view.deal?.seat ?? 0 })"
    >{{ t('room.challenge') }}</UiButton
  >
</template>
