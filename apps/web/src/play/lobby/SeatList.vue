<script setup lang="ts">
import type { Occupant, View } from '@nobunaga/protocol'
import { computed, ref, shallowRef } from 'vue'
import { useCommands } from '../../base/api/command.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { listOf, t } from '../../base/words/i18n.ts'
import ReachMark from '../../notices/ReachMark.vue'
import { useShifting } from '../../base/ui/shifting.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import UiButton from '../../base/ui/UiButton.vue'
import UiDialog from '../../base/ui/UiDialog.vue'
import UiIcon from '../../base/ui/UiIcon.vue'
import UiName from '../../base/ui/UiName.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import PlayerPortrait from '../../board/PlayerPortrait.vue'
import InviteButton from './InviteButton.vue'
import SeatFillers from './SeatFillers.vue'
import { freeSeats, openSeats } from './terms.ts'

const props = defineProps<{ game: LiveGame; view: View }>()
const { action, params, send } = useCommands(props.game)
const hosting = computed(() => props.view.players.some((player) => player.host && player.yours))
const held = useShifting(() =>
  [...props.view.players.map(({ name }) => name), props.view.held].join(),
)
/** Whom a press was aimed at. The server refuses if the seats have changed since. */
const aim = shallowRef({ seat: 0, name: '', version: 0 })
const asking = ref(false)

function remove(): void {
  const { seat, version } = aim.value
  asking.value = false
  void send('DELETE /games/:id/seats/:seat', { params: { ...params, seat }, query: { version } })
}

/** A person cannot come back, so that takes a second press. */
function press(seat: number, { name, bot, guest }: Occupant): void {
  aim.value = { seat, name, version: props.view.version }
  if (bot ?? guest) remove()
  else asking.value = true
}

function free(n: number): void {
  const query = { version: props.view.version }
  void send('DELETE /games/:id/invitations/:n', { params: { ...params, n }, query })
}

function removable({ yours, guest, bot }: Occupant): boolean {
  if (props.view.you === null) return false
  return yours ? !!guest : !!bot || hosting.value
}
</script>

<template>
  <UiPanel :title="t('lobby.seats.title')">
    <ul class="plain-list" aria-live="polite" data-seats>
      <li v-for="(player, seat) in view.players" :key="player.name">
        <PlayerPortrait class="face" :seat :players="view.players" />
        <strong class="truncate"><UiName :name="player.name" /></strong>
        <UiIcon v-if="player.guest" name="device" />
        <UiBadge v-if="player.yours && !player.guest" tone="gold">{{ t('lobby.you') }}</UiBadge>
        <UiBadge v-if="player.host">{{ t('lobby.host') }}</UiBadge>
        <UiBadge v-if="player.program" icon="bot">{{ t('lobby.program') }}</UiBadge>
        <UiBadge v-if="player.bot">{{ t(`lobby.bot.${player.bot}.name`) }}</UiBadge>
        <ReachMark :seat />
        <UiButton
          v-if="removable(player)"
          variant="quiet"
          icon="close"
          :label="t('lobby.remove', { name: player.name })"
          :held
          @click="press(seat, player)"
        />
      </li>
      <li v-for="(name, n) in view.held" :key="name" data-held>
        <UiIcon name="mail" class="muted" />
        <span class="truncate"><UiName :name /></span>
        <UiBadge>{{ t('invitations.held') }}</UiBadge>
        <UiButton
          v-if="hosting"
          variant="quiet"
          icon="close"
          :label="t('invitations.free', { name })"
          :held
          @click="free(n)"
        />
      </li>
      <li v-for="n in freeSeats(view)" :key="n" class="muted">
        <span class="vacant" />{{ t('lobby.seats.free') }}
      </li>
    </ul>
    <p v-if="view.held && view.players.length + view.held.length > view.seats" class="small">
      {{ t('invitations.overbooked') }}
    </p>
    <p v-if="view.declined" class="small">
      {{ t('invitations.declinedBy', { names: listOf(view.declined) }) }}
    </p>
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
    <SeatFillers v-if="hosting || (view.you !== null && openSeats(view) > 0)" :game>
      <InviteButton :game :view />
    </SeatFillers>
    <p v-if="view.source" class="small muted">{{ t('lobby.seats.forkStarts') }}</p>
    <p v-else-if="view.isRematch" class="small muted">{{ t('invitations.rematchStarts') }}</p>
    <p v-else class="small muted">{{ t('lobby.seats.starts') }}</p>
    <UiDialog v-model:open="asking" :title="t('lobby.remove', { name: aim.name })">
      <p>{{ t('lobby.removeText', { name: aim.name }) }}</p>
      <template #actions>
        <UiButton variant="quiet" @click="asking = false">{{ t('ui.back') }}</UiButton>
        <UiButton variant="primary" data-sure @click="remove">{{
          t('lobby.remove', { name: aim.name })
        }}</UiButton>
      </template>
    </UiDialog>
  </UiPanel>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: calc(var(--target) + 1px);
  border-bottom: 1px solid var(--line);
}
li > .ui-button {
  margin-left: auto;
}
.face {
  /* The seats are not drawn yet, and their colours go with them. */
  background: var(--gold-leaf);
  font-size: 2rem;
}
.vacant {
  width: 2rem;
  height: 2rem;
  border: 2px dotted;
  border-radius: 50%;
}
</style>
