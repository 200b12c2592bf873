<script setup lang="ts">
import { LEAVE_LINE } from '@nobunaga/protocol'
import { computed, defineAsyncComponent, watch, watchEffect } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useGame } from '../../base/api/game.ts'
import { t } from '../../base/words/i18n.ts'
import { lazyPart } from '../../base/words/lazy-part.ts'
import { playsAmongPeople } from '../../notices/reach.ts'
import { announce } from '../../base/ui/announce.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiState from '../../base/ui/UiState.vue'
import GameFailure from './GameFailure.vue'
import GameNotes from './GameNotes.vue'
import GameTable from './GameTable.vue'
import { mover } from './seats.ts'
import { useLastVisit } from './seen.ts'
import { gameTitle } from './title.ts'

const NoticeDialog = defineAsyncComponent(() => import('../../notices/NoticeDialog.vue'))
const WaitingRoom = lazyPart(
  () => import('../lobby/WaitingRoom.vue'),
  ['invitations', 'match', 'options', 'records', 'television', 'values'],
)

const { id } = defineProps<{ id: string }>()
const route = useRoute()
const router = useRouter()
const game = useGame(id)
const { view, record, error } = game
const since = useLastVisit(game)
const invite = computed(() =>
  typeof route.query.invite === 'string' ? route.query.invite : undefined,
)
usePageTitle(() => (view.value ? gameTitle(view.value) : ''))

// Once it has done its work, the invite leaves the address, which is then safe to give a spectator.
watchEffect(() => {
  if (invite.value && view.value?.invite)
    void router.replace({
      query: { ...route.query, invite: undefined, [LEAVE_LINE]: undefined },
    })
})

// So does a notice's mark, with which the address would not unfurl as the result.
if ('watch' in route.query) void router.replace({ query: { ...route.query, watch: undefined } })

watch(view, (now, before) => {
  if (before?.status !== 'open' || now?.status !== 'playing') return
  scrollTo({ top: 0 })
  announce(t('game.begins', { name: mover(now)?.name ?? '' }))
})
</script>

<template>
  <WaitingRoom v-if="view?.status === 'open'" :game :view :invite>
    <GameNotes v-if="view.source" :view />
  </WaitingRoom>
  <GameTable v-else-if="view && record && since !== undefined" :game :view :record :since :invite />
  <div v-else class="page">
    <h1 class="sr-only">{{ t('game.title.plain') }}</h1>
    <GameFailure v-if="error" :game />
    <UiState v-else-if="view && !view.board" kind="empty" :title="t('game.cancel.table')">
      <UiButton to="/" icon="home">{{ t('app.home') }}</UiButton>
    </UiState>
    <UiState v-else kind="loading" />
  </div>
  <NoticeDialog v-if="view && playsAmongPeople(view)" :view />
</template>
