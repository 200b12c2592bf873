<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { useNow } from '../../base/api/time.ts'
import { t } from '../../base/words/i18n.ts'
import UiBadge from '../../base/ui/UiBadge.vue'

/** What waits in a game, apart from a move. All rows share the two replies. */
const { view } = defineProps<{ view: View }>()
const chats = useFetched('GET /me/unread', {}, { aside: true })
const claims = useFetched('GET /me/claims', {}, { aside: true })
const now = useNow(30_000)

const unread = computed(() => chats.value?.games.find(({ id }) => id === view.id)?.unread)
const claimed = computed(() =>
  claims.value?.claims.some(({ game, key, approved }) => game === view.id && !key && !approved),
)
const keyMoved = computed(
  () => !view.result && !view.byKey && view.players.some((one) => one.yours && one.keyMoved),
)
const cancelling = computed(
  () => view.cancelRequest && Date.parse(view.cancelRequest.until) > now.value,
)
</script>

<template>
  <UiBadge v-if="cancelling" tone="gold" icon="alert">{{ t('game.cancel.mark') }}</UiBadge>
  <UiBadge v-if="claimed" tone="gold" icon="key">{{ t('game.key.asked') }}</UiBadge>
  <UiBadge v-if="keyMoved" tone="gold" icon="key">{{ t('game.key.forYou') }}</UiBadge>
  <UiBadge v-if="unread" tone="gold" icon="chat">{{ t('chat.unread', { n: unread }) }}</UiBadge>
</template>
