<script setup lang="ts">
import { useRouter } from 'vue-router'
import { useBarrier } from '../../people/accounts/barrier.ts'
import NameForm from '../../people/accounts/NameForm.vue'
import SignUpBarrier from '../../people/accounts/SignUpBarrier.vue'
import { useSession } from '../../base/api/session.ts'
import { useWaiting } from '../../base/api/waiting.ts'
import PlayRung from '../../play/games/PlayRung.vue'
import FindGame from '../../play/lobby/FindGame.vue'
import RungLine from '../../study/ladder/RungLine.vue'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import MyTurns from './MyTurns.vue'

const router = useRouter()
const session = useSession()
const barrier = useBarrier()
const waiting = useWaiting()

async function openTable(name: string): Promise<void> {
  await session.takeName(name)
  await router.push('/new')
}
</script>

<template>
  <div v-if="barrier" class="stack">
    <SignUpBarrier />
    <div class="row">
      <UiButton to="/learn" icon="book">{{ t('home.links.learn.title') }}</UiButton>
    </div>
  </div>
  <div v-else :class="session.user ? 'own' : 'stack'">
    <MyTurns v-if="session.user" />
    <div class="row">
      <PlayRung :primary="!session.user || (waiting.known && waiting.count === 0)">
        {{ t('home.playNow') }}
      </PlayRung>
      <UiButton v-if="session.user" to="/new" icon="users">{{ t('home.openTable') }}</UiButton>
      <template v-else>
        <UiButton to="/learn" icon="book">{{ t('home.links.learn.title') }}</UiButton>
        <UiButton class="deal" to="/deal" icon="cards">{{ t('deals.title') }}</UiButton>
      </template>
    </div>
    <FindGame v-if="!session.user" />
    <RungLine v-if="session.user" class="rung" />
    <NameForm
      v-else
      variant="secondary"
      :label="t('app.name.label')"
      :help="t('home.friends')"
      :button="t('home.openTable')"
      :submit="openTable"
    />
  </div>
</template>

<style scoped>
.own {
  display: grid;
  gap: var(--space-2) var(--space-6);
}
.rung {
  margin-top: calc(-1 * var(--space-2));
}
.own .row > :deep(*) {
  flex: 1 1 auto;
}
@media (max-width: 600px) {
  .row > :deep(*) {
    flex: 1 1 auto;
  }
  .row > :deep(a.ui-button) {
    padding-inline: var(--space-2);
  }
  .own .row > :deep(.ui-button) {
    padding-inline: var(--space-2);
    font-size: var(--text-sm);
  }
  .own .row > :deep(.ui-button > .ui-icon) {
    display: none;
  }
}
@media (min-width: 860px) {
  /* Its row is in sight here. */
  .row > .deal {
    display: none;
  }
  .own {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  }
  .own .row {
    align-items: stretch;
  }
  .rung {
    grid-column: 2;
  }
}
</style>
