<script setup lang="ts">
import { STANDARD_CARDS } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { computed, defineAsyncComponent, provide } from 'vue'
import { useRouter } from 'vue-router'
import { useFetched } from '../../base/api/fetched.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { useSession } from '../../base/api/session.ts'
import { useClaimList } from '../claims/list.ts'
import SeatClaims from '../claims/SeatClaims.vue'
import CardValues from './CardValues.vue'
import GroupLink from '../lists/GroupLink.vue'
import LinkRow from '../lists/LinkRow.vue'
import { t } from '../../base/words/i18n.ts'
import { lazyPart } from '../../base/words/lazy-part.ts'
import { CARD_TABLE } from '../teaching/card-table.ts'
import { useNewcomer } from '../teaching/newcomer.ts'
import AskOnce from '../../notices/AskOnce.vue'
import { tableNotices } from '../../notices/reach.ts'
import ReachLine from '../../notices/ReachLine.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import AbuseButton from '../../people/accounts/abuse/AbuseButton.vue'
import InvitationCard from './InvitationCard.vue'
import JoinBox from './JoinBox.vue'
import MatchWait from './MatchWait.vue'
import OwnSeatChoice from './OwnSeatChoice.vue'
import SeatList from './SeatList.vue'
import SeatPlan from './SeatPlan.vue'
import ShareBox from './ShareBox.vue'
import TableActions from './TableActions.vue'
import TableTerms from './TableTerms.vue'
import { hasOthers, tableName } from './terms.ts'

const IntroStrip = lazyPart(() => import('../teaching/IntroStrip.vue'), ['learn'])
const TableTalk = defineAsyncComponent(() => import('../chat/TableTalk.vue'))

const { game, view } = defineProps<{ game: LiveGame; view: View; invite?: string }>()
const isHost = view.players.some(({ yours, host }) => yours && host)
/** The link comes first only for a host who invited no one by name. It must not move under a finger. */
const linkFirst = isHost && !view.held && !view.matched
const newcomer = useNewcomer()
provide(
  CARD_TABLE,
  computed(() => view.rules.cards ?? STANDARD_CARDS),
)
const router = useRouter()
const session = useSession()
const invitation = useFetched(
  'GET /games/:id/invitation',
  { params: { id: view.id } },
  { enabled: () => view.you === null && view.held && session.user, aside: true },
)
const invitedBy = computed(() => view.held && invitation.value?.invitedBy)
/** Until then, someone who was invited could be told to ask for the link. */
const known = computed(
  () =>
    !view.held ||
    (session.user ? (invitation.value ?? invitation.error) : session.state !== 'loading'),
)
const undecided = computed(() =>
  view.you === null ? !!invitedBy.value : view.players[view.you]?.chosen === undefined,
)
const removals = useFetched('GET /me/removals', {}, { enabled: () => view.you === null })
const removed = computed(() => removals.value?.games.some(({ id }) => id === view.id))
const claims = useClaimList(
  game,
  () => view,
  () => !removed.value,
)
</script>

<template>
  <div class="page stack">
    <h1>{{ tableName(view) }}</h1>
    <TableTerms class="terms" :view />
    <GroupLink v-if="view.group" :id="view.group" />
    <slot />
    <MatchWait v-if="view.matched && view.you !== null" :game :view :match="view.matched" />
    <UiNotice v-else-if="view.you !== null && !linkFirst" icon="check" data-seated>{{
      t('invitations.haveSeat')
    }}</UiNotice>
    <AskOnce v-if="tableNotices && view.matched?.speed !== 'days'" :view />
    <template v-if="view.you !== null"><ShareBox v-if="linkFirst" :view /></template>
    <UiNotice v-else-if="removed" tone="warning" icon="leave">{{ t('errors.removed') }}</UiNotice>
    <InvitationCard
      v-else-if="invitedBy"
      :view
      :by="invitedBy"
      @accepted="game.accept"
      @dismissed="router.push('/')"
    />
    <OwnSeatChoice v-else-if="view.source && invite" :game :view :source="view.source.game" :invite>
      <JoinBox :game :view :invite />
    </OwnSeatChoice>
    <JoinBox v-else-if="known" :game :view :invite />
    <OwnSeatChoice v-if="view.source && undecided" :game :view :source="view.source.game" />
    <SeatPlan v-if="view.source" :game :view :source="view.source.game" />
    <SeatClaims v-if="!removed" :game :view :list="claims" :invite />
    <IntroStrip v-if="newcomer && !isHost" sliding :aria-label="t('invitations.howToPlay')" />
    <SeatList :game :view />
    <ShareBox v-if="view.you !== null && !linkFirst" :view />
    <UiPanel v-if="view.rules.cards" :title="t('options.cards.term')">
      <CardValues :cards="view.rules.cards" />
    </UiPanel>
    <TableTalk v-if="view.you !== null" :view />
    <ReachLine :view />
    <TableActions v-if="view.you !== null" :game :view />
    <div v-if="hasOthers(view)" class="row">
      <AbuseButton variant="quiet" :subject="{ game: view.id }" />
    </div>
    <ul class="plain-list stack">
      <LinkRow to="/learn" icon="flag" :title="t('home.links.learn.title')">
        {{ t('home.links.learn.text') }}
      </LinkRow>
      <LinkRow :to="`/games/${view.id}/rules`" icon="book" :title="t('home.links.rules.title')">
        {{ t('home.links.rules.text') }}
      </LinkRow>
    </ul>
  </div>
</template>

<style scoped>
.page {
  max-width: 40rem;
}
h1 {
  font-size: var(--text-xl);
}
.terms {
  margin-top: calc(-1 * var(--space-2));
}
</style>
