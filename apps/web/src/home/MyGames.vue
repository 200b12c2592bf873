<script setup lang="ts">
import { useGameList } from '../api/games.ts'
import { t } from '../locales/i18n.ts'
import GameList from './GameList.vue'
import MyGameRow from './MyGameRow.vue'

const list = useGameList('/me/games', 'home')
</script>

<template>
  <GameList v-slot="{ view }" :title="t('home.mine')" :list :empty="t('home.none')" data-my-games>
    <MyGameRow :view />
  </GameList>
</template>
