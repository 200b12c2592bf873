<script setup lang="ts">
import { LIMITS } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { useSession } from '../../base/api/session.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import UiButton from '../../base/ui/UiButton.vue'
import UiState from '../../base/ui/UiState.vue'
import { t } from '../../base/words/i18n.ts'
import { ownPlaceText } from '../../league/seasons/words.ts'
import AccountLink from '../../people/accounts/AccountLink.vue'
import LinkRow from '../../play/lists/LinkRow.vue'

const session = useSession()
const mine = useFetched('GET /me/groups', {})
const latest = useFetched('GET /me/seasons', {}, { aside: true })
const chats = useFetched('GET /me/unread', {}, { aside: true })
usePageTitle(() => t('home.places.groups'))

const groups = computed(() =>
  (mine.value?.groups ?? []).map((group) => ({
    ...group,
    season: latest.value?.seasons.find((season) => season.group === group.id),
    unread: chats.value?.groups.find(({ id }) => id === group.id)?.unread,
  })),
)
</script>

<template>
  <div class="page stack" data-my-groups>
    <h1>{{ t('home.places.groups') }}</h1>
    <ul v-if="groups.length > 0" class="plain-list stack">
      <LinkRow
        v-for="{ id, name, size, season, unread } in groups"
        :key="id"
        :to="`/groups/${id}`"
        :title="name"
        :icon="season?.status === 'playing' ? 'flag' : 'users'"
      >
        <template v-if="season" #lead
          ><span class="season small">{{ ownPlaceText(season) }}</span></template
        >
        {{ t('groups.members.title', { n: size }) }}
        <template #badges>
          <UiBadge v-if="unread" tone="gold" icon="chat">{{
            t('chat.unread', { n: unread })
          }}</UiBadge>
        </template>
      </LinkRow>
      <LinkRow to="/groups/new" :title="t('groups.new.title')" icon="plus">
        {{ t('groups.new.pitch') }}
      </LinkRow>
    </ul>
    <UiState v-else-if="mine.error" kind="error" :text="mine.error" @retry="mine.refresh" />
    <UiState
      v-else-if="!mine.value && (session.user || session.state === 'loading')"
      kind="loading"
    />
    <UiState
      v-else
      kind="empty"
      icon="users"
      :title="t('groups.new.pitch')"
      :text="t('groups.new.about', { n: LIMITS.groupMembers })"
    >
      <UiButton to="/groups/new" variant="primary" icon="plus">{{
        t('groups.new.title')
      }}</UiButton>
      <AccountLink v-if="!session.user" />
    </UiState>
  </div>
</template>

<style scoped>
ul {
  --gap: var(--space-2);
}
.season {
  color: var(--gold-ink);
  font-weight: 600;
}
</style>
