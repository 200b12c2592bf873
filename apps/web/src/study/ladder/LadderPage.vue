<script setup lang="ts">
import { RUNG_GENERALS } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiPending from '../../base/ui/UiPending.vue'
import SignUpBarrier from '../../people/accounts/SignUpBarrier.vue'
import RungRow from './RungRow.vue'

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
    <SignUpBarrier />
    <ol v-if="ladder" class="plain-list">
      <template v-for="(general, below) in RUNG_GENERALS" :key="general">
        <RungRow
          v-if="ladder.rungs[below]"
          :n="below + 1"
          :general
          :rung="ladder.rungs[below]"
          :climbed="ladder.climbed"
        />
      </template>
    </ol>
    <UiPending v-else :error="asked.error" @retry="asked.refresh" />
  </div>
</template>
