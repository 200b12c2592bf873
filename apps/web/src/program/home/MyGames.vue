<script setup lang="ts">
import { computed } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { usePaged } from '../../base/api/paged.ts'
import GameList from '../../play/lists/GameList.vue'
import { FIRST_PAGE, gamesOf } from '../../play/lists/games.ts'
import { t } from '../../base/words/i18n.ts'
import MyGameRow from './MyGameRow.vue'

const RECENT = 3

// One list from the server: the games that wait for me, the others under way, then those that ended.
const list = usePaged('GET /me/games', FIRST_PAGE)
const ended = computed(() => gamesOf(list).filter((game) => game.endedAt))
const cancelled = useFetched('GET /me/cancellations', {}, { aside: true })
const recent = computed(() =>
  [...ended.value, ...(cancelled.value?.games ?? [])]
    .sort((a, b) => Date.parse(b.endedAt ?? '') - Date.parse(a.endedAt ?? ''))
    .slice(0, RECENT),
)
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
    v-if="list.pages && recent.length > 0"
    v-slot="{ view }"
    :title="t('home.ended')"
    :list="{ ...list, hasMore: false, error: null }"
    :only="recent"
    data-ended-games
  >
    <MyGameRow :view :unseen="list.pages.some(({ unseen }) => unseen?.includes(view.id))" />
  </GameList>
</template>
