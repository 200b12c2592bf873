<script setup lang="ts">
import { computed } from 'vue'
import { usePaged } from '../../base/api/paged.ts'
import GameList from '../../play/lists/GameList.vue'
import { FIRST_PAGE, gamesOf } from '../../play/lists/games.ts'
import { t } from '../../base/words/i18n.ts'
import MyGameRow from './MyGameRow.vue'

const RECENT = 3

// One list from the server: the games that wait for me, the others under way, then those that ended.
const list = usePaged('GET /me/games', FIRST_PAGE)
const ended = computed(() => gamesOf(list).filter((game) => game.endedAt))
const current = computed(() => gamesOf(list).filter((game) => !game.endedAt))
</script>

<template>
  <GameList
    v-slot="{ view }"
    :title="t('home.mine')"
    :list="{ ...list, hasMore: list.hasMore && ended.length === 0 }"
    :only="current"
    :empty="t('home.none')"
    data-my-games
  >
    <MyGameRow :view />
  </GameList>
  <GameList
    v-if="ended.length > 0"
    v-slot="{ view }"
    :title="t('home.ended')"
    :list="{ ...list, hasMore: false, error: null }"
    :only="ended.slice(0, RECENT)"
    data-ended-games
  >
    <MyGameRow :view />
  </GameList>
</template>
