<script setup lang="ts">
import { useSession } from '../../base/api/session.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiState from '../../base/ui/UiState.vue'
import { t } from '../../base/words/i18n.ts'
import AccountLink from '../../people/accounts/AccountLink.vue'
import MyHistory from '../../play/history/MyHistory.vue'
import PageLinks from '../../play/lists/PageLinks.vue'
import DueMistakes from '../../study/mistakes/DueMistakes.vue'
import GameAccuracy from '../../study/mistakes/GameAccuracy.vue'
import MyProgress from '../../study/mistakes/MyProgress.vue'
import ReportsRow from './ReportsRow.vue'

const session = useSession()
usePageTitle(() => t('home.places.me'))
</script>

<template>
  <div v-if="session.user" :key="session.user.id" class="page wide stack">
    <div class="head">
      <h1 class="truncate">{{ session.user.name }}</h1>
      <AccountLink />
    </div>
    <div class="split">
      <div class="study stack">
        <ul class="plain-list stack">
          <ReportsRow />
          <DueMistakes />
        </ul>
        <MyProgress />
      </div>
      <div class="games stack">
        <MyHistory v-slot="{ view }"><GameAccuracy :game="view.id" /></MyHistory>
        <PageLinks :pages="['import']" />
      </div>
    </div>
  </div>
  <div v-else class="page stack">
    <h1>{{ t('home.places.me') }}</h1>
    <UiState v-if="session.state === 'loading'" kind="loading" />
    <UiState
      v-else-if="session.state === 'failed'"
      kind="error"
      :text="t('errors.offline')"
      @retry="session.refresh"
    />
    <UiState
      v-else
      kind="empty"
      icon="chart"
      :title="t('history.none')"
      :text="t('mistakes.progress.noGames')"
    >
      <UiButton to="/sample" variant="primary">{{ t('home.links.sample.title') }}</UiButton>
      <AccountLink />
    </UiState>
    <PageLinks :pages="['import']" />
  </div>
</template>

<style scoped>
.head {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-3);
}
.head > .ui-button {
  flex: none;
}
.split {
  --gap: var(--space-4);
}
ul:empty {
  display: none;
}
@media (min-width: 860px) {
  .games {
    grid-area: 1 / 1;
  }
}
</style>
