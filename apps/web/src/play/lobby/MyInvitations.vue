<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { usePaged } from '../../base/api/paged.ts'
import { gamesOf } from '../lists/games.ts'
import { listOf, t } from '../../base/words/i18n.ts'
import { useShifting } from '../../base/ui/shifting.ts'
import UiButton from '../../base/ui/UiButton.vue'
import InvitationCard from './InvitationCard.vue'
import TableTerms from './TableTerms.vue'

const router = useRouter()
const list = usePaged('GET /me/invitations', { query: { limit: 5 } }, { aside: true })
const tables = computed(() =>
  gamesOf(list).flatMap((view) => (view.invitedBy ? { view, by: view.invitedBy } : [])),
)
const held = useShifting(() => tables.value.map(({ view }) => view.id).join())

/** The card that had the focus is gone. */
function focusPage(): void {
  document.querySelector('main')?.focus({ preventScroll: true })
}
</script>

<template>
  <section v-if="tables.length > 0" class="stack" :aria-label="t('invitations.mine')">
    <InvitationCard
      v-for="{ view, by } in tables"
      :key="view.id"
      :view
      :by
      :held
      @accepted="router.push(`/games/${view.id}`)"
      @dismissed="focusPage"
    >
      <div>
        <p v-if="view.title">
          <strong
            ><bdi>{{ view.title }}</bdi></strong
          >
        </p>
        <TableTerms :view />
        <p class="small">
          {{ t('invitations.seated', { names: listOf(view.players.map(({ name }) => name)) }) }}
        </p>
      </div>
    </InvitationCard>
    <UiButton v-if="list.hasMore" icon="down" :busy="list.busy" @click="list.showMore">
      {{ t('home.more') }}
    </UiButton>
  </section>
</template>

<style scoped>
section.stack {
  --gap: var(--space-2);
}
</style>
