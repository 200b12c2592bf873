<script setup lang="ts">
import { usePaged } from '../../base/api/paged.ts'
import GameList from '../../play/lists/GameList.vue'
import { FIRST_PAGE } from '../../play/lists/games.ts'
import { t } from '../../base/words/i18n.ts'
import PastGame from '../../play/history/PastGame.vue'

const list = usePaged('GET /me/imports', FIRST_PAGE)
</script>

<template>
  <GameList
    v-slot="{ view }"
    :title="t('history.import.mine')"
    :list
    :empty="t('history.import.none')"
  >
    <PastGame :view />
  </GameList>
</template>
