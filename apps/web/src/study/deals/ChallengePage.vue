<script setup lang="ts">
import { CHALLENGE_BOT } from '@nobunaga/protocol'
import { computed, reactive } from 'vue'
import { useRouter } from 'vue-router'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { useFetched } from '../../base/api/fetched.ts'
import { useSession } from '../../base/api/session.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiCopy from '../../base/ui/UiCopy.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiPending from '../../base/ui/UiPending.vue'
import UiState from '../../base/ui/UiState.vue'
import { listOf, t } from '../../base/words/i18n.ts'
import AbuseButton from '../../people/accounts/abuse/AbuseButton.vue'
import SignUpBarrier from '../../people/accounts/SignUpBarrier.vue'
import { dealPath } from '../../play/games/deal-path.ts'
import SecretDeal from '../../play/games/SecretDeal.vue'
import ShareButton from '../../play/lobby/ShareButton.vue'
import { hasOthers } from '../../play/lobby/terms.ts'
import DealResults from './DealResults.vue'
import { awaitStrong } from './results.ts'
import { attemptText, marginIn, signed } from './words.ts'

const props = defineProps<{ id: string; seat: number }>()
const router = useRouter()
const session = useSession()
const action = useAction()
usePageTitle(() => t('parted.challenge.title'))

const id = computed(() => props.id)
const params = reactive({ id, seat: computed(() => props.seat) })
const first = useFetched('GET /games/:id', { params: reactive({ id }) })
const results = useFetched(
  'GET /games/:id/challenges/:seat',
  { params },
  { enabled: () => session.user },
)
awaitStrong(results)

const failed = computed(() => [first, results].find(({ value, error }) => !value && error))
/** Playing makes a visitor an account, and the page stays meanwhile. */
const isKnown = computed(
  () => !!results.value || action.busy || (!session.user && session.state !== 'loading'),
)
const mine = computed(() => results.value?.mine)
const seats = computed(() => first.value?.players.map((one, seat) => ({ ...one, seat })) ?? [])
const sitter = computed(() => (first.value?.result ? seats.value[props.seat] : undefined))
const others = computed(() => seats.value.filter(({ seat }) => seat !== props.seat))
const replaced = computed(() => others.value.filter(({ bot }) => !bot).map(({ name }) => name))
const margin = computed(() => signed(first.value ? marginIn(first.value, props.seat) : 0))
const url = computed(() => session.link(dealPath({ game: props.id, seat: props.seat })))
const line = computed(() =>
  sitter.value?.yours
    ? t('parted.challenge.line', { margin: margin.value })
    : t('parted.challenge.about', { name: sitter.value?.name ?? '', margin: margin.value }),
)

async function play(): Promise<void> {
  await session.ensureUser()
  const attempt = await api('POST /games/:id/challenges/:seat/games', { params })
  await router.push(`/games/${attempt.id}`)
}
</script>

<template>
  <div class="page stack">
    <h1>{{ t('parted.challenge.title') }}</h1>
    <SecretDeal
      v-if="failed?.code === 'deal-secret' && failed.problem?.day"
      :day="failed.problem.day"
    />
    <UiPending
      v-else-if="failed || !first.value || !isKnown"
      :error="failed?.error"
      @retry="failed?.refresh()"
    />
    <UiState v-else-if="!sitter" kind="empty" icon="flag" :title="t('parted.challenge.none')" />
    <template v-else>
      <UiPanel>
        <p>{{ t('parted.challenge.about', { name: sitter.name, margin }) }}</p>
        <ul v-if="mine?.status !== 'finished'">
          <li v-if="replaced.length > 0">
            {{ t(`parted.challenge.bots.${CHALLENGE_BOT}`, { names: listOf(replaced) }) }}
          </li>
          <li v-else>{{ t('parted.challenge.sameBots') }}</li>
          <li>{{ t('parted.challenge.terms') }}</li>
          <li>{{ t('parted.challenge.names') }}</li>
        </ul>
        <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
        <p v-if="mine && mine.status !== 'playing'" class="outcome">{{ attemptText(mine) }}</p>
        <SignUpBarrier>
          <div class="row">
            <template v-if="mine?.status === 'finished'">
              <UiButton variant="primary" icon="branch" :to="`/games/${mine.game}/beside/${id}`">
                {{ t('parted.title') }}
              </UiButton>
              <UiButton icon="chart" :to="`/games/${mine.game}/review`">
                {{ t('deals.review') }}
              </UiButton>
            </template>
            <UiButton
              v-else-if="mine ? mine.status === 'playing' : !sitter.yours"
              variant="primary"
              icon="play"
              :busy="action.busy"
              @click="action.run(play)"
            >
              {{ t(mine ? 'deals.goOn' : 'parted.challenge.play') }}
            </UiButton>
            <ShareButton :text="line" :url :label="t('parted.challenge.send')">
              <UiCopy :text="`${line}\n${url}`" :label="t('parted.challenge.copy')" />
            </ShareButton>
          </div>
        </SignUpBarrier>
      </UiPanel>
      <DealResults
        v-if="results.value?.spread.length"
        :results="results.value"
        :beside="sitter.yours ? id : undefined"
      />
      <p v-else-if="sitter.yours" class="muted">{{ t('parted.challenge.waiting') }}</p>
      <p class="row small">
        <span class="muted">{{ t('parted.challenge.otherSeats') }}</span>
        <UiButton
          v-for="other in others"
          :key="other.seat"
          variant="quiet"
          :to="dealPath({ game: id, seat: other.seat })"
        >
          <bdi>{{ other.name }}</bdi>
        </UiButton>
      </p>
      <div v-if="hasOthers(first.value)" class="row">
        <AbuseButton variant="quiet" :subject="{ game: id }" />
      </div>
    </template>
  </div>
</template>

<style scoped>
.outcome {
  font-weight: 600;
}
ul {
  display: grid;
  gap: var(--space-1);
  margin: 0;
  padding-inline-start: var(--space-5);
}
</style>
