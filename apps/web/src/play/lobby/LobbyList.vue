<script setup lang="ts">
import { usePaged } from '../../base/api/paged.ts'
import { followLobby } from '../../base/api/socket.ts'
import GameList from '../lists/GameList.vue'
import { FIRST_PAGE } from '../lists/games.ts'
import LinkRow from '../lists/LinkRow.vue'
import { t } from '../../base/words/i18n.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import { openSeats, tableName, termsOf } from './terms.ts'

const list = usePaged('GET /lobby', FIRST_PAGE)
followLobby()
</script>

<template>
  <GameList v-slot="{ view }" :title="t('lobby.title')" :list :empty="t('lobby.none')" data-lobby>
    <LinkRow :to="`/games/${view.id}`" :title="tableName(view)" icon="users">
      {{ termsOf(view).join(' · ') }}
      <template #badges>
        <UiBadge tone="gold">{{ t('lobby.free', { n: openSeats(view) }) }}</UiBadge>
      </template>
    </LinkRow>
  </GameList>
</template>
