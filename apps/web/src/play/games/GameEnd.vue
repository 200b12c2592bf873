<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import { PasskeyOffer } from '../../people/accounts/passkeys/offer.ts'
import { dealPath } from './deal-path.ts'
import { playedWithPeople, RematchButton, ResultMarks, RungEnd, ShareResult } from './end-parts.ts'
import ReviewButton from './ReviewButton.vue'

defineProps<{ view: View }>()
</script>

<template>
  <ReviewButton v-if="view.result" :view />
  <UiButton v-if="view.season && view.you !== null" icon="flag" :to="`/groups/${view.group}`">
    {{ t('game.toSeason') }}
  </UiButton>
  <UiButton v-if="view.replacedBy" variant="primary" icon="play" :to="`/games/${view.replacedBy}`">
    {{ t('game.takeback.go') }}
  </UiButton>
  <UiButton v-else-if="view.deal" icon="users" :to="dealPath(view.deal)">
    {{ t('game.deal.results') }}
  </UiButton>
  <RungEnd v-else-if="view.rung && view.you !== null" :view :rung="view.rung" />
  <RematchButton v-else :view />
  <ShareResult v-if="view.result" :view :result="view.result" />
  <ResultMarks :view />
  <PasskeyOffer v-if="view.result && playedWithPeople(view)" class="offer" />
</template>

<style scoped>
/* It must not push the way to the next game out of sight. */
.offer {
  order: 1;
}
</style>
