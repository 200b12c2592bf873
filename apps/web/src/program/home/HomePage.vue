<script setup lang="ts">
import AccountLink from '../../people/accounts/AccountLink.vue'
import { useSession } from '../../base/api/session.ts'
import OwnClaims from '../../play/claims/OwnClaims.vue'
import LobbyList from '../../play/lobby/LobbyList.vue'
import MyInvitations from '../../play/lobby/MyInvitations.vue'
import RemovedNotices from '../../play/lobby/RemovedNotices.vue'
import { t } from '../../base/words/i18n.ts'
import AwayLine from '../../play/availability/AwayLine.vue'
import UiState from '../../base/ui/UiState.vue'
import DueMistakes from '../../study/mistakes/DueMistakes.vue'
import HomeBanner from './HomeBanner.vue'
import HomeLinks from './HomeLinks.vue'
import MyGames from './MyGames.vue'
import MyGroups from './MyGroups.vue'
import StartActions from './StartActions.vue'

const session = useSession()
</script>

<template>
  <UiState v-if="session.state === 'loading'" kind="loading" />
  <template v-else>
    <Teleport to="#page-tools" defer><AccountLink variant="quiet" /></Teleport>
    <HomeBanner :brief="!!session.user"><StartActions /></HomeBanner>
    <div class="page wide columns">
      <div class="stack">
        <AwayLine />
        <RemovedNotices />
        <OwnClaims v-if="session.user" :key="session.user.id" />
        <MyInvitations v-if="session.user" :key="session.user.id" />
        <MyGames v-if="session.user" :key="session.user.id" />
        <HomeLinks v-else />
        <DueMistakes />
      </div>
      <div class="stack">
        <MyGroups />
        <LobbyList />
        <HomeLinks v-if="session.user" />
      </div>
      <p class="credit small muted">{{ t('home.credit') }}</p>
    </div>
  </template>
</template>

<style scoped>
.columns {
  --gap: var(--space-5);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-5) var(--space-6);
}
.credit {
  grid-column: 1 / -1;
  padding-top: var(--space-4);
  border-top: 1px solid var(--line);
}
@media (min-width: 860px) {
  .columns {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  }
}
</style>
