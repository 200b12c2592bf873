<script setup lang="ts">
import { nextHeadStart, type View } from '@nobunaga/protocol'
import { computed, effectScope, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { watchGame } from '../../base/api/socket.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'

const { view } = defineProps<{ view: View }>()
const router = useRouter()
const action = useAction()
const next = shallowRef<View>()

watch(
  () => view.rematch,
  (id, _, onCleanup) => {
    next.value = undefined
    if (!id) return
    const scope = effectScope()
    scope.run(() => watchGame(id, (push) => (next.value = push.view)))
    onCleanup(() => scope.stop())
  },
  { immediate: true },
)

const state = computed(() => {
  if (!view.rematch || next.value?.status === 'cancelled') return 'open'
  if (!next.value) return 'unknown'
  if (next.value.you !== null) return 'go'
  if (next.value.status !== 'open') return 'another'
  // Whoever was left out gets a rematch of their own, and is not told why.
  const { held = [], declined = [] } = next.value
  const own = view.players.find(({ yours, guest }) => yours && !guest)
  return !own || [...held, ...declined].includes(own.name) ? 'join' : 'open'
})
const played = computed(() => view.you !== null && !view.imported)

const harder = computed(() =>
  played.value && state.value === 'open' && view.result?.winners.length === view.seats
    ? nextHeadStart(view.rules.headStart)
    : undefined,
)

/** No one should sit down to a greater head start unawares. */
const label = computed(() => {
  if (state.value === 'unknown') return t('game.rematch.open')
  const n = next.value?.rules.headStart ?? 0
  const raised = state.value === 'join' && n > view.rules.headStart
  return t(`game.rematch.${raised ? 'joinHarder' : state.value}`, { n })
})

async function rematch(headStart?: number): Promise<void> {
  const query = { missed: state.value === 'another' ? view.rematch : undefined, headStart }
  const { id } = await api('POST /games/:id/rematch', { params: { id: view.id }, query })
  await router.push(`/games/${id}`)
}
</script>

<template>
  <UiButton v-if="harder" icon="up" :busy="action.busy" @click="action.run(() => rematch(harder))">
    {{ t('game.rematch.harder', { n: harder }) }}
  </UiButton>
  <UiButton
    v-if="played ? state === 'another' : state !== 'open'"
    icon="eye"
    :to="`/games/${view.rematch}`"
  >
    {{ t('game.rematch.watch') }}
  </UiButton>
  <UiButton v-if="played && state === 'go'" icon="play" :to="`/games/${view.rematch}`">
    {{ t('game.rematch.go') }}
  </UiButton>
  <UiButton
    v-else-if="played"
    icon="refresh"
    :busy="action.busy"
    @click="action.run(() => rematch())"
  >
    {{ label }}
  </UiButton>
  <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
</template>
