<script setup lang="ts">
import { byOption, isStandard, MAX_PLAYERS, MIN_PLAYERS, OPTION_NAMES } from '@nobunaga/engine'
import { optionValues, STANDARD_CARDS, type CardTable, type OptionName } from '@nobunaga/engine'
import { LIMITS } from '@nobunaga/protocol'
import { computed, ref, shallowRef, useTemplateRef, watchEffect } from 'vue'
import { useSession } from '../../../base/api/session.ts'
import CardValuesForm from '../../../play/lobby/CardValuesForm.vue'
import { SEAT_COUNTS } from '../../../play/lobby/choices.ts'
import RuleChoice from '../../../play/lobby/RuleChoice.vue'
import { t } from '../../../base/words/i18n.ts'
import { remembered } from '../../../base/ui/remembered.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import UiChoices from '../../../base/ui/UiChoices.vue'
import UiField from '../../../base/ui/UiField.vue'
import UiPanel from '../../../base/ui/UiPanel.vue'
import UiSelect from '../../../base/ui/UiSelect.vue'
import GroupMembers from './GroupMembers.vue'
import type { SheetSetup } from './sheet.ts'

/** With `table`, it corrects a game under way, whose number of players stays. */
const { table } = defineProps<{ button: string; table?: SheetSetup }>()
const emit = defineEmits<{ done: [table: SheetSetup] }>()

interface Draft {
  players: number
  names: string[]
  options: Record<OptionName, string | number>
}

function readDraft(stored: unknown): Draft {
  const last: Partial<Draft> = typeof stored === 'object' ? { ...stored } : {}
  return {
    players: SEAT_COUNTS.find((count) => count === last.players) ?? MIN_PLAYERS + 1,
    names: Array.from({ length: MAX_PLAYERS }, (_, seat) => String(last.names?.[seat] ?? '')),
    options: byOption((name) => optionValues(name).find((one) => one === last.options?.[name])),
  }
}

const session = useSession()
const draft = table
  ? ref(readDraft({ players: table.names.length, names: table.names, options: table.rules }))
  : remembered('score-table', readDraft)
const leader = ref(table?.firstLeader ?? 0)
const cards = shallowRef<CardTable | undefined>(table?.rules.cards)
/** The form starts from the player's own box, whose values a game under way may not have. */
const changesCards = ref(!table)
const more = useTemplateRef<HTMLDetailsElement>('more')

/** The server takes only what shows, on one line. A seat left blank goes by its number. */
const names = computed(() =>
  draft.value.names.slice(0, draft.value.players).map((typed, seat) => {
    const name = typed.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, ' ').trim()
    const shows = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u.test(name)
    return shows ? name : t('score.setup.player', { n: seat + 1 })
  }),
)
watchEffect(() => leader.value < draft.value.players || (leader.value = 0))

function showMore(): void {
  if (more.value) more.value.open = true
}

/** A member takes the first blank seat, or a new one. A second tap takes them off. */
function toggle(member: string): void {
  const { names: typed, players } = draft.value
  const seated = typed.slice(0, players).indexOf(member)
  const blank = typed.findIndex((name, seat) => name.trim() === '' || seat >= players)
  const seat = seated >= 0 ? seated : blank
  if (seat < 0 || (table && seat >= players)) return
  typed[seat] = seated >= 0 ? '' : member
  draft.value.players = Math.max(players, seat + 1)
}

function done(): void {
  const options = byOption((name) => draft.value.options[name])
  const rules = { ...options, cards: cards.value ?? STANDARD_CARDS }
  emit('done', { names: names.value, rules, firstLeader: leader.value })
}
</script>

<template>
  <form class="stack" @submit.prevent="done">
    <UiPanel>
      <UiChoices
        v-if="!table"
        v-model="draft.players"
        :label="t('score.setup.players')"
        :help="t('score.setup.clockwise')"
        :options="SEAT_COUNTS.map((value) => ({ value, label: String(value) }))"
      />
      <GroupMembers v-if="session.user" :seated="names" @toggle="toggle" />
      <UiField
        v-for="(_, seat) in names"
        :key="seat"
        v-model="draft.names[seat]"
        :label="t('score.setup.player', { n: seat + 1 })"
        :placeholder="t('score.setup.player', { n: seat + 1 })"
        :maxlength="LIMITS.nameLength"
        hide-label
        autocomplete="off"
      />
      <UiSelect
        v-model="leader"
        :label="t('score.setup.leader')"
        :options="names.map((label, value) => ({ value, label }))"
      />
      <details ref="more" @invalid.capture="showMore">
        <summary>
          {{ t(cards && !isStandard(cards) ? 'score.setup.ownValues' : 'score.setup.values') }}
        </summary>
        <div class="stack">
          <CardValuesForm v-if="changesCards" v-model="cards" :players="draft.players" />
          <UiButton v-else icon="edit" @click="changesCards = true">
            {{ t('score.setup.changeValues') }}
          </UiButton>
          <RuleChoice
            v-for="name in OPTION_NAMES"
            :key="name"
            v-model="draft.options[name]"
            :name
          />
        </div>
      </details>
    </UiPanel>
    <UiButton type="submit" variant="primary" block>{{ button }}</UiButton>
  </form>
</template>

<style scoped>
summary {
  align-content: center;
  min-height: var(--target);
  font-weight: 600;
}
</style>
