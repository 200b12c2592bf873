<script setup lang="ts">
import { MAX_PLAYERS, type CardTable } from '@nobunaga/engine'
import { LIMITS, type NewTable } from '@nobunaga/protocol'
import { computed, ref, shallowRef, watchEffect } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { useFetched } from '../../base/api/fetched.ts'
import { useOwnGroup } from '../../base/api/groups.ts'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import { remembered } from '../../base/ui/remembered.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiChoices from '../../base/ui/UiChoices.vue'
import UiField from '../../base/ui/UiField.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiSwitch from '../../base/ui/UiSwitch.vue'
import { readChoices, SEAT_COUNTS } from './choices.ts'
import PeoplePicker from './PeoplePicker.vue'
import { isCramped } from '../../board/pace.ts'
import TableForm from './TableForm.vue'

const router = useRouter()
const group = useRoute().query.group?.toString()
const ownGroup = useOwnGroup(group)
const session = useSession()
const action = useAction()
const choices = remembered('table', readChoices)
const cards = shallowRef<CardTable>()
const title = ref('')
const people = useFetched('GET /me/contacts', {}, { aside: true })
const invited = ref<string[]>([])
const seatCounts = computed(() => SEAT_COUNTS.filter((seats) => seats > invited.value.length))
usePageTitle(() => t('home.openTable'))

watchEffect(() => {
  if (choices.value.seats <= invited.value.length) choices.value.seats = invited.value.length + 1
})

async function open(): Promise<void> {
  if (!(await session.askName())) return
  const { seats, pace, moveSeconds, listed, ...rules } = choices.value
  const table: NewTable = {
    seats,
    pace,
    moveSeconds,
    listed,
    title: title.value.trim() || undefined,
    invited: invited.value.length > 0 ? invited.value : undefined,
    group,
    rules: { ...rules, cards: cards.value },
  }
  await action.run(async () => {
    const { id } = await api('POST /games', { body: table })
    await router.replace(`/games/${id}`)
  })
}
</script>

<template>
  <TableForm
    v-model="choices"
    v-model:cards="cards"
    :button="t('lobby.open')"
    :action
    :players="choices.seats"
    @submit="open"
  >
    <template #heading>
      <!-- A small phone has room for the whole form only without it. -->
      <h1 :class="{ 'sr-only': isCramped }">{{ t('home.openTable') }}</h1>
      <UiNotice v-if="ownGroup" icon="users">{{
        t('groups.tableFor', { name: ownGroup.name })
      }}</UiNotice>
    </template>
    <UiChoices
      v-model="choices.seats"
      :label="t('lobby.seats.label')"
      :help="t('lobby.seats.help')"
      :options="seatCounts.map((value) => ({ value, label: String(value) }))"
    />
    <PeoplePicker
      v-if="people.value?.contacts.length"
      v-model="invited"
      :contacts="people.value.contacts"
      :most="MAX_PLAYERS - 1"
    />
    <template #more>
      <UiField
        v-model="title"
        :label="t('invitations.tableTitle')"
        :maxlength="LIMITS.titleLength"
        autocomplete="off"
        @keydown.enter.prevent
      />
      <UiSwitch
        v-model="choices.listed"
        :label="t('lobby.listed.label')"
        :help="t('lobby.listed.help')"
      />
    </template>
  </TableForm>
</template>
