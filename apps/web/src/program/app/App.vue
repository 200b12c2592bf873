<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import { subject } from '../../people/accounts/abuse/subject.ts'
import AccountLink from '../../people/accounts/AccountLink.vue'
import ChatAppNotice from '../../people/accounts/ChatAppNotice.vue'
import NameDialog from '../../people/accounts/NameDialog.vue'
import { startAfresh } from '../../base/api/idempotency.ts'
import { useSession } from '../../base/api/session.ts'
import { connect } from '../../base/api/socket.ts'
import { drafts } from '../../play/chat/drafts.ts'
import { unsentResults } from '../../study/puzzles/unsent.ts'
import OfflineStrip from '../home/OfflineStrip.vue'
import { t } from '../../base/words/i18n.ts'
import { lazyPart } from '../../base/words/lazy-part.ts'
import { keepPushAlive } from '../../notices/renew.ts'
import { followTappedPush } from '../../notices/tapped.ts'
import { useDoubleTapGuard } from '../../base/ui/double-tap.ts'
import { useKeptFocus } from '../../base/ui/focus.ts'
import { remembered } from '../../base/ui/remembered.ts'
import SettingsForm from '../../base/ui/SettingsForm.vue'
import UiAnnouncer from '../../base/ui/UiAnnouncer.vue'
import UiButton from '../../base/ui/UiButton.vue'
import UiDialog from '../../base/ui/UiDialog.vue'
import UiLogo from '../../base/ui/UiLogo.vue'
import PlaceLinks from './PlaceLinks.vue'

const AbuseDialog = lazyPart(
  () => import('../../people/accounts/abuse/AbuseDialog.vue'),
  ['moderation'],
)

const route = useRoute()
const session = useSession()
const main = useTemplateRef<HTMLElement>('main')
const settingsOpen = ref(false)

connect()
useDoubleTapGuard()
useKeptFocus()
keepPushAlive()
followTappedPush()
watch(() => route.path, startAfresh)
watch([() => route.path, () => session.departures], () => (subject.value = undefined))
if (Object.keys(drafts.value).length > 0)
  void import('../../play/chat/note-saver.ts').then(({ useNoteSaver }) => useNoteSaver())
if (unsentResults.value.length > 0)
  void import('../../study/puzzles/results.ts').then(({ usePuzzleResults }) => usePuzzleResults())
// A game that was scored offline is stored from whichever page opens next.
if (remembered('scored', (games) => Array.isArray(games) && games.some(({ id }) => !id)).value)
  void import('../../study/records/score/kept.ts').then(({ useKept }) => useKept())

// Keyboards and screen readers start a new page at its top, as after a real page load.
watch(
  () => route.path,
  () => main.value?.focus({ preventScroll: true }),
)
</script>

<template>
  <header
    v-show="!route.meta.bare"
    class="app-header on-lacquer"
    :class="{ 'over-board': route.meta.board }"
  >
    <RouterLink to="/" class="home"><UiLogo /></RouterLink>
    <PlaceLinks />
    <!-- A page may teleport its buttons here, where they cost a phone no height. -->
    <div id="page-tools" />
    <UiButton
      variant="quiet"
      icon="settings"
      class="settings"
      :label="t('ui.settings.title')"
      @click="settingsOpen = true"
    />
  </header>
  <main ref="main" tabindex="-1">
    <template v-if="!route.meta.bare">
      <OfflineStrip />
      <ChatAppNotice />
    </template>
    <!-- The router would reuse a game's page. The key starts each game, and each account, afresh. -->
    <RouterView :key="route.params.id ? `${route.path} ${session.departures}` : ''" />
  </main>
  <UiDialog v-model:open="settingsOpen" :title="t('ui.settings.title')">
    <SettingsForm />
    <AccountLink @click="settingsOpen = false" />
  </UiDialog>
  <NameDialog />
  <AbuseDialog v-if="subject" :subject @close="subject = undefined" />
  <UiAnnouncer :key="session.departures" />
</template>

<style scoped>
.app-header {
  display: flex;
  align-items: center;
  height: var(--header-height);
  padding-inline: var(--space-3) var(--space-1);
  box-shadow: inset 0 -2px var(--gold);
}
.home {
  display: flex;
  align-items: center;
  min-width: var(--target);
  min-height: var(--target);
  margin-right: auto;
  overflow: hidden;
  color: inherit;
  text-decoration: none;
}
#page-tools {
  display: flex;
  align-items: center;
}
@media (max-width: 719px) {
  :global(:root:has(.app-header:not(.over-board))) {
    --foot-height: calc(56px + env(safe-area-inset-bottom));
    scroll-padding-bottom: var(--foot-height);
  }
  main {
    padding-bottom: var(--foot-height);
  }
  /* The places take the logo's room, and the way to the next game that of the settings. */
  .over-board {
    padding-inline: 0;
  }
  .over-board .home,
  .over-board:has([data-next-game]) .settings {
    display: none;
  }
}
@media (min-width: 720px) {
  .home {
    margin-right: var(--space-5);
  }
}
</style>
