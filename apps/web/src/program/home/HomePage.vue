<script setup lang="ts">
import { computed } from 'vue'
import AccountLink from '../../people/accounts/AccountLink.vue'
import { useBarrier } from '../../people/accounts/barrier.ts'
import { useSession } from '../../base/api/session.ts'
import { useWaiting } from '../../base/api/waiting.ts'
import OwnClaims from '../../play/claims/OwnClaims.vue'
import PageLinks from '../../play/lists/PageLinks.vue'
import { joinPath } from '../../play/lobby/code.ts'
import CodeForm from '../../play/lobby/CodeForm.vue'
import FindGame from '../../play/lobby/FindGame.vue'
import LobbyList from '../../play/lobby/LobbyList.vue'
import MyInvitations from '../../play/lobby/MyInvitations.vue'
import RemovedNotices from '../../play/lobby/RemovedNotices.vue'
import { t } from '../../base/words/i18n.ts'
import AwayLine from '../../play/availability/AwayLine.vue'
import UiState from '../../base/ui/UiState.vue'
import DealRow from '../../study/deals/DealRow.vue'
import DueMistakes from '../../study/mistakes/DueMistakes.vue'
import DailyRow from '../../study/puzzles/DailyRow.vue'
import HomeBanner from './HomeBanner.vue'
import MyGames from './MyGames.vue'
import StartActions from './StartActions.vue'

const session = useSession()
const barrier = useBarrier()
const waiting = useWaiting()
const isIdle = computed(() => !!session.user && waiting.known && waiting.count === 0)
</script>

<template>
  <UiState v-if="session.state === 'loading'" kind="loading" />
  <template v-else>
    <Teleport to="#page-tools" defer><AccountLink variant="quiet" /></Teleport>
    <HomeBanner :brief="!!session.user"><StartActions /></HomeBanner>
    <div class="page wide split">
      <div class="stack">
        <AwayLine />
        <RemovedNotices />
        <OwnClaims v-if="session.user" :key="session.user.id" />
        <MyInvitations v-if="session.user" :key="session.user.id" />
        <!-- Games that wait for a move have the first screen to themselves. -->
        <template v-if="isIdle">
          <FindGame />
          <PageLinks><DealRow /></PageLinks>
        </template>
        <MyGames v-if="session.user" :key="session.user.id" />
        <CodeForm @find="$router.push(joinPath($event))" />
        <PageLinks
          v-if="!session.user"
          :title="t('home.links.title')"
          :pages="['rules', 'sample']"
        />
      </div>
      <div class="stack">
        <PageLinks :title="t('home.today')">
          <DealRow v-if="!isIdle && !barrier" />
          <DailyRow />
          <DueMistakes
        /></PageLinks>
        <FindGame v-if="waiting.count > 0" />
        <LobbyList />
        <PageLinks :title="t('home.withBox')" :pages="['score']" />
      </div>
      <p class="credit small muted">{{ t('home.credit') }}</p>
    </div>
  </template>
</template>

<style scoped>
.credit {
  grid-column: 1 / -1;
  padding-top: var(--space-4);
  border-top: 1px solid var(--line);
}
</style>
