<script setup lang="ts">
import { useFetched } from '../../base/api/fetched.ts'
import LinkRow from '../../play/lists/LinkRow.vue'
import { t } from '../../base/words/i18n.ts'
import UiBadge from '../../base/ui/UiBadge.vue'

const mine = useFetched('GET /me/groups', {}, { aside: true })
const chats = useFetched('GET /me/unread', {}, { aside: true })

const unreadIn = (group: string): number =>
  chats.value?.groups.find(({ id }) => id === group)?.unread ?? 0
</script>

<template>
  <section class="stack" data-my-groups>
    <h2>{{ t('groups.mine') }}</h2>
    <ul class="plain-list stack">
      <LinkRow
        v-for="{ id, name, size } in mine.value?.groups"
        :key="id"
        :to="`/groups/${id}`"
        :title="name"
        icon="users"
      >
        {{ t('groups.members.title', { n: size }) }}
        <template #badges>
          <UiBadge v-if="unreadIn(id)" tone="gold" icon="chat">{{
            t('chat.unread', { n: unreadIn(id) })
          }}</UiBadge>
        </template>
      </LinkRow>
      <LinkRow to="/groups/new" :title="t('groups.new.title')" icon="plus">
        {{ t('groups.new.pitch') }}
      </LinkRow>
    </ul>
  </section>
</template>

<style scoped>
.stack {
  --gap: var(--space-2);
}
</style>
