<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import type { LiveGame } from '../../base/api/game.ts'
import { useSession } from '../../base/api/session.ts'
import { lazyPart } from '../../base/words/lazy-part.ts'
import type { ClaimList } from './list.ts'

const ClaimAnswer = lazyPart(() => import('./ClaimAnswer.vue'), ['claims'])
const LostSeat = lazyPart(() => import('./LostSeat.vue'), ['claims'])
const OwnClaim = lazyPart(() => import('./OwnClaim.vue'), ['claims'])

const { game, view, list, invite, settled } = defineProps<{
  game: LiveGame
  view: View
  list: ClaimList
  invite?: string
  /** Shows the keys that ask nothing of the viewer, and so need not lie above the board. */
  settled?: boolean
}>()
const session = useSession()
const claims = computed(() => list.value?.claims ?? [])
const own = computed(() => claims.value.find((claim) => claim.yours))
const others = computed(() => claims.value.filter(({ yours, key }) => !yours && !!key === settled))
const mayBeLost = computed(() => {
  if (view.imported || view.status === 'cancelled' || session.state === 'loading') return false
  return !!invite || (view.status === 'playing' && (!session.user || view.listed))
})
</script>

<template>
  <ClaimAnswer
    v-for="claim in others"
    :key="claim.id"
    :game
    :view
    :claim
    @answered="list.refresh"
  />
  <template v-if="own && !own.declined">
    <OwnClaim
      v-if="(own.key === 'works') === settled"
      :game
      :view
      :claim="own"
      @changed="list.refresh"
    />
  </template>
  <LostSeat
    v-else-if="!settled && view.you === null && (own || mayBeLost)"
    :game
    :view
    :invite
    :claim="own"
    @changed="list.refresh"
  />
</template>
