<script setup lang="ts">
import type { OrderedMove, Seat } from '@nobunaga/engine'
import { watch } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { useFetched } from '../../base/api/fetched.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { moveLabel } from '../../board/words/names.ts'
import { t } from '../../base/words/i18n.ts'
import { announce } from '../../base/ui/announce.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'

const { game, seat } = defineProps<{ game: LiveGame; seat: Seat }>()
const { params, view } = game
const order = useFetched('GET /games/:id/orders', { params, query: { seat } }, { aside: true })
const action = useAction()

// The moments at which an order may have lapsed.
watch(
  [
    () => `${view.value?.board?.phase} ${view.value?.board?.campaign}`,
    () => order.value?.until === 'next-move' && view.value?.moveCount,
  ],
  order.refresh,
)

function lineOf(line: OrderedMove): string {
  const move = moveLabel(line)
  return 'upTo' in line && line.upTo !== undefined ? t('orders.upTo', { move, n: line.upTo }) : move
}

async function withdraw(): Promise<void> {
  const body = { moves: [], until: 'next-move', seat } as const
  const reply = await action.run(() => api('PUT /games/:id/orders', { params, body, retry: true }))
  if (!reply) return
  order.set(reply)
  announce(t('orders.withdrawn'))
}
</script>

<template>
  <UiNotice v-if="order.value?.until" tone="warning" icon="list" data-order>
    {{ t(`orders.until.${order.value.until}`) }}
    <ol>
      <li v-for="(line, n) in order.value.moves" :key="n">{{ lineOf(line) }}</li>
    </ol>
    <strong v-if="action.error" role="alert">{{ action.error }}</strong>
    <template #actions>
      <UiButton :busy="action.busy" @click="withdraw">{{ t('orders.withdraw') }}</UiButton>
    </template>
  </UiNotice>
</template>

<style scoped>
ol {
  margin: var(--space-1) 0 0;
  padding-inline-start: var(--space-5);
}
</style>
