<script setup lang="ts">
import type { CardTable } from '@nobunaga/engine'
import { LIMITS, type NewSeason } from '@nobunaga/protocol'
import { shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { useSession } from '../../base/api/session.ts'
import MembersOnly from '../../people/accounts/MembersOnly.vue'
import { MAIN_OPTIONS, MORE_OPTIONS, readChoices } from '../../play/lobby/choices.ts'
import TableForm from '../../play/lobby/TableForm.vue'
import { t } from '../../base/words/i18n.ts'
import { remembered } from '../../base/ui/remembered.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiSelect from '../../base/ui/UiSelect.vue'

const GAME_COUNTS = Array.from({ length: LIMITS.seasonGames }, (_, n) => n + 1)
/** With four, six friends all meet. */
const USUAL_GAMES = 4

const { id } = defineProps<{ id: string }>()
const router = useRouter()
const session = useSession()
const action = useAction()
const games = remembered('season-games', (n) => GAME_COUNTS.find((one) => one === n) ?? USUAL_GAMES)
const choices = remembered('season', readChoices)
const cards = shallowRef<CardTable>()
usePageTitle(() => t('seasons.start'))

async function start(): Promise<void> {
  const { pace, moveSeconds } = choices.value
  const options = [...MAIN_OPTIONS, ...MORE_OPTIONS].map((name) => [name, choices.value[name]])
  const rules = { ...(Object.fromEntries(options) as NewSeason['rules']), cards: cards.value }
  await action.run(async () => {
    const body = { games: games.value, pace, moveSeconds, rules }
    await api('POST /groups/:id/seasons', { params: { id }, body })
    await router.replace(`/groups/${id}`)
  })
}
</script>

<template>
  <div v-if="session.state === 'ready' && !session.user" class="page">
    <h1>{{ t('seasons.start') }}</h1>
    <MembersOnly />
  </div>
  <TableForm
    v-else
    v-model="choices"
    v-model:cards="cards"
    :button="t('seasons.new.deal')"
    :action
    @submit="start"
  >
    <template #heading>
      <h1>{{ t('seasons.start') }}</h1>
      <p>{{ t('seasons.new.about') }}</p>
    </template>
    <UiSelect
      v-model="games"
      :label="t('seasons.new.games')"
      :help="t('seasons.new.gamesHelp')"
      :options="GAME_COUNTS.map((value) => ({ value, label: String(value) }))"
    />
    <template #after>
      <UiButton :to="`/groups/${id}`" variant="quiet" block>{{ t('seasons.toGroup') }}</UiButton>
    </template>
  </TableForm>
</template>
