<script setup lang="ts">
import { bareMove } from '@nobunaga/engine'
import { BOT_LEVELS, type BotLevel, type NewFork } from '@nobunaga/protocol'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { useAction } from '../../../base/api/action.ts'
import { api } from '../../../base/api/client.ts'
import { useSession } from '../../../base/api/session.ts'
import { readChoices } from '../../../play/lobby/choices.ts'
import PaceChoice from '../../../play/lobby/PaceChoice.vue'
import { t } from '../../../base/words/i18n.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import UiChoices from '../../../base/ui/UiChoices.vue'
import UiDialog from '../../../base/ui/UiDialog.vue'
import UiNotice from '../../../base/ui/UiNotice.vue'
import UiSelect from '../../../base/ui/UiSelect.vue'
import UiSwitch from '../../../base/ui/UiSwitch.vue'
import { useRoom } from '../study/room.ts'

const COMPANY = ['bots', 'friends'] as const

const open = defineModel<boolean>('open', { required: true })
const room = useRoom()
const router = useRouter()
const session = useSession()
const action = useAction()
const seat = ref(0)
const company = ref<(typeof COMPANY)[number]>('bots')
const level = ref<BotLevel>('strong')
const proposed = readChoices(undefined)
const pace = ref(proposed.pace)
const moveSeconds = ref(proposed.moveSeconds)
const sameDeck = ref(false)

watch(open, () => {
  room.look.autoplay = false
  seat.value = room.voice.viewer ?? room.look.side ?? room.study.step.position.turn ?? 0
})

const seats = computed(() =>
  room.view.players.map(({ name }, value) => ({
    value,
    label: value === room.voice.viewer ? t('room.fork.own', { name }) : name,
  })),
)

async function fork(): Promise<void> {
  const { view, study } = room
  const alone = company.value === 'bots'
  const wish: NewFork = {
    move: study.anchor,
    line: study.detour.map(bareMove),
    seat: seat.value,
    sameDeck: sameDeck.value,
    ...(alone
      ? { bots: Array<BotLevel>(view.seats - 1).fill(level.value) }
      : { pace: pace.value, moveSeconds: moveSeconds.value }),
  }
  if (alone) await session.ensureUser()
  else if (!(await session.askName())) return
  const { id } = await api('POST /games/:id/forks', { params: { id: view.id }, body: wish })
  await router.push(`/games/${id}`)
}
</script>

<template>
  <UiDialog v-model:open="open" :title="t('room.fork.title')">
    <p class="muted">{{ t('room.fork.text') }}</p>
    <UiSelect v-model="seat" :label="t('room.fork.seat')" :options="seats" />
    <UiChoices
      v-model="company"
      :label="t('room.fork.company')"
      :options="COMPANY.map((value) => ({ value, label: t(`room.fork.${value}`) }))"
    />
    <UiChoices
      v-if="company === 'bots'"
      v-model="level"
      :label="t('lobby.bot.level')"
      :options="BOT_LEVELS.map((value) => ({ value, label: t(`lobby.bot.${value}.name`) }))"
    />
    <PaceChoice v-else v-model:pace="pace" v-model:move-seconds="moveSeconds" />
    <UiSwitch v-model="sameDeck" :label="t('room.fork.sameDeck')" :help="t('room.fork.deckHelp')" />
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
    <template #actions>
      <UiButton variant="primary" icon="play" :busy="action.busy" @click="action.run(fork)">
        {{ t(company === 'bots' ? 'room.fork.start' : 'lobby.open') }}
      </UiButton>
    </template>
  </UiDialog>
</template>
