<script setup lang="ts">
import { DAILY_TABLE, dayEnd, dayStart } from '@nobunaga/protocol'
import { useNow } from '@vueuse/core'
import { computed, reactive } from 'vue'
import { useRouter } from 'vue-router'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { useFetched } from '../../base/api/fetched.ts'
import { useSession } from '../../base/api/session.ts'
import { useToday } from '../../base/api/today.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiPending from '../../base/ui/UiPending.vue'
import { language, t } from '../../base/words/i18n.ts'
import SignUpBarrier from '../../people/accounts/SignUpBarrier.vue'
import DealResults from './DealResults.vue'
import { awaitStrong } from './results.ts'
import ShareDeal from './ShareDeal.vue'
import { attemptText, dayText } from './words.ts'
import YesterdayRow from './YesterdayRow.vue'

/** Without `day`, it is this device's today. */
const { day = '' } = defineProps<{ day?: string }>()
const router = useRouter()
const session = useSession()
const action = useAction()
const today = useToday()
const now = useNow({ interval: 60_000 })
const date = computed(() => day || today.date)
const dated = reactive({ date })
const title = computed(() => t(date.value === today.date ? 'deals.title' : 'deals.another'))
usePageTitle(() => title.value)

const results = useFetched('GET /deals/:date', { params: dated }, { enabled: () => session.user })
awaitStrong(results)
const own = useFetched('GET /me/deal', { query: dated }, { aside: true })
const mine = computed(() => results.value?.mine)
const streak = computed(() => own.value?.streak ?? 0)
/** Playing makes a visitor an account, and the page stays meanwhile. */
const isKnown = computed(
  () => !!results.value || action.busy || (!session.user && session.state !== 'loading'),
)
const lasts = computed(() => dayStart(date.value) <= +now.value && +now.value < dayEnd(date.value))
const until = computed(() =>
  new Date(dayEnd(date.value)).toLocaleString(language.value, {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  }),
)

async function play(): Promise<void> {
  await session.ensureUser()
  const { id } = await api('POST /deals/:date/games', { params: { date: date.value } })
  await router.push(`/games/${id}`)
}
</script>

<template>
  <div class="page stack">
    <header>
      <h1>{{ title }}</h1>
      <p class="row muted">
        {{ dayText(date) }}
        <UiBadge v-if="streak > 1" tone="gold">{{ t('deals.streak', { n: streak }) }}</UiBadge>
      </p>
    </header>

    <UiPending v-if="!isKnown" :error="results.error" @retry="results.refresh" />
    <template v-else-if="results.value && mine?.status === 'finished'">
      <p class="outcome">{{ attemptText(mine) }}</p>
      <div class="row">
        <UiButton variant="primary" icon="chart" :to="`/games/${mine.game}/review`">
          {{ t('deals.review') }}
        </UiButton>
        <ShareDeal v-if="mine.compared" :day="date" :results="results.value" :streak />
      </div>
      <DealResults :results="results.value" />
    </template>
    <p v-else-if="mine?.status === 'cancelled'">{{ attemptText(mine) }}</p>
    <UiPanel v-else-if="lasts || mine">
      <p>{{ t('deals.about', { n: DAILY_TABLE.bots.length, points: DAILY_TABLE.headStart }) }}</p>
      <ul>
        <li>{{ t('deals.terms.once') }}</li>
        <li>{{ lasts ? t('deals.terms.until', { time: until }) : t('deals.terms.over') }}</li>
        <li>{{ t('deals.terms.after') }}</li>
      </ul>
      <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
      <SignUpBarrier>
        <div class="row">
          <UiButton variant="primary" icon="play" :busy="action.busy" @click="action.run(play)">
            {{ t(mine ? 'deals.goOn' : 'deals.play') }}
          </UiButton>
          <UiButton v-if="!mine" to="/learn" icon="book">{{
            t('home.links.learn.title')
          }}</UiButton>
        </div>
      </SignUpBarrier>
    </UiPanel>
    <p v-else>{{ t('errors.not-today') }}</p>

    <YesterdayRow v-if="date === today.date" :today="date" />
    <div v-else class="row">
      <UiButton to="/deal" icon="cards">{{ t('deals.title') }}</UiButton>
    </div>
  </div>
</template>

<style scoped>
.outcome {
  font-size: var(--text-lg);
  font-weight: 600;
}
ul {
  display: grid;
  gap: var(--space-1);
  margin: 0;
  padding-inline-start: var(--space-5);
}
@media (max-width: 600px) {
  div.row > :deep(.ui-button) {
    flex: 1 1 auto;
  }
}
</style>
