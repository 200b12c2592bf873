<script setup lang="ts">
import type { GroupGamesQuery } from '@nobunaga/protocol'
import { usePaged } from '../../base/api/paged.ts'
import { gameTitle } from '../../play/games/title.ts'
import MyGameRow from '../home/MyGameRow.vue'
import GameList from '../../play/lists/GameList.vue'
import LinkRow from '../../play/lists/LinkRow.vue'
import SeasonMark from '../../play/lists/SeasonMark.vue'
import { openSeats, seatsText, tableName, termsOf } from '../../play/lobby/terms.ts'
import { t } from '../../base/words/i18n.ts'
import PastGame from '../../play/history/PastGame.vue'
import UiBadge from '../../base/ui/UiBadge.vue'
import CancelTable from './CancelTable.vue'

const { id, status } = defineProps<{
  id: string
  admin?: boolean
  status: GroupGamesQuery['status']
}>()
const list = usePaged('GET /groups/:id/games', { params: { id }, query: { status, limit: 10 } })
</script>

<template>
  <GameList
    v-slot="{ view }"
    :title="t(`groups.games.${status}.title`)"
    :empty="t(`groups.games.${status}.none`)"
    :list
    :data-games="status"
  >
    <PastGame v-if="view.result" :view />
    <MyGameRow v-else-if="view.you !== null" :view />
    <LinkRow
      v-else-if="view.status === 'open'"
      :to="`/games/${view.id}`"
      :title="tableName(view)"
      icon="users"
    >
      {{ openSeats(view) > 0 ? termsOf(view).join(' · ') : seatsText(view) }}
      <template #badges>
        <UiBadge v-if="openSeats(view) > 0" tone="gold">{{
          t('lobby.free', { n: openSeats(view) })
        }}</UiBadge>
      </template>
      <template v-if="admin" #beside><CancelTable :view /></template>
    </LinkRow>
    <!-- The page hears of no move in another's game, so it does not say whose turn it is. -->
    <LinkRow v-else :to="`/games/${view.id}`" :title="gameTitle(view)" icon="eye">
      {{ t('groups.games.watch') }}
      <template #badges><SeasonMark :view /></template>
    </LinkRow>
  </GameList>
</template>
