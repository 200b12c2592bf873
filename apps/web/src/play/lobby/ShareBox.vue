<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiPanel from '../../base/ui/UiPanel.vue'
import ShareLink from './ShareLink.vue'
import ShowCode from './ShowCode.vue'
import { openSeats } from './terms.ts'

const { view } = defineProps<{ view: View }>()
const help = computed(() => {
  if (openSeats(view) === 0) return t('invitations.allHeld')
  return t(view.listed ? 'lobby.share.listed' : 'lobby.share.help')
})
</script>

<template>
  <UiPanel :title="t('lobby.share.title')">
    <ShareLink
      v-if="view.invite"
      :path="`/games/${view.id}?invite=${view.invite}`"
      :help
      :message="t('lobby.share.message')"
    >
      <ShowCode :view />
    </ShareLink>
    <div v-else class="row"><ShowCode :view /></div>
  </UiPanel>
</template>
