<script setup lang="ts">
import { computed } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiIcon from '../../base/ui/UiIcon.vue'
import UiState from '../../base/ui/UiState.vue'
import PlayRung from '../../play/games/PlayRung.vue'
import { rungText } from './words.ts'

usePageTitle(() => t('ladder.title'))
const session = useSession()
const mine = useFetched('GET /me/ladder', {})
const anyones = useFetched(
  'GET /ladder',
  {},
  { enabled: () => !session.user && session.state !== 'loading' },
)
const asked = computed(() => (session.user ? mine : anyones))
/** Playing makes a visitor an account, and the rungs stay meanwhile. */
const ladder = computed(
  () => mine.value ?? (anyones.value && !mine.error ? { ...anyones.value, climbed: 0 } : null),
)
</script>

<template>
  <div class="page stack">
    <h1>{{ t('ladder.title') }}</h1>
    <p class="muted">{{ t('ladder.about') }}</p>
    <ol v-if="ladder" class="plain-list">
      <li v-for="(rung, below) in ladder.rungs" :key="below" class="row">
        <UiIcon
          :name="below < ladder.climbed ? 'check' : below > ladder.climbed ? 'lock' : 'flag'"
        />
        <span class="words">
          <strong>
            {{ t(below < ladder.climbed ? 'ladder.done' : 'ladder.rung', { n: below + 1 }) }}
          </strong>
          <span class="small muted">{{ rungText(rung) }}</span>
        </span>
        <PlayRung
          v-if="below <= ladder.climbed"
          :rung="below + 1"
          :primary="below === ladder.climbed"
        >
          {{ t('ladder.play')
          }}<span class="sr-only">{{ t('ladder.rung', { n: below + 1 }) }}</span>
        </PlayRung>
      </li>
    </ol>
    <UiState v-else-if="asked.error" kind="error" :text="asked.error" @retry="asked.refresh" />
    <UiState v-else kind="loading" />
  </div>
</template>

<style scoped>
li {
  padding-block: var(--space-2);
  border-top: 1px solid var(--line);
}
.words {
  display: grid;
  flex: 1 1 0;
}
</style>
