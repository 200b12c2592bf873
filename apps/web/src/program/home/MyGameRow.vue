<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import DeadlineBadge from '../../play/games/DeadlineBadge.vue'
import { awaited, mover, waitsForViewer } from '../../play/games/seats.ts'
import { gameTitle } from '../../play/games/title.ts'
import DealMark from '../../play/lists/DealMark.vue'
import GameMarks from '../../play/lists/GameMarks.vue'
import LinkRow from '../../play/lists/LinkRow.vue'
import SeasonMark from '../../play/lists/SeasonMark.vue'
import SmallBoard from '../../play/lists/SmallBoard.vue'
import { seatsText } from '../../play/lobby/terms.ts'
import { listOf, t } from '../../base/words/i18n.ts'
import HolidayBadges from '../../play/availability/HolidayBadges.vue'
import UnsentMark from '../../play/unsent/UnsentMark.vue'
import UiBadge from '../../base/ui/UiBadge.vue'

const ICONS = { open: 'users', playing: 'clock', finished: 'flag', cancelled: 'close' } as const

/** The result of a game whose end is `unseen` is left for its page to tell. */
const props = defineProps<{ view: View; unseen?: boolean }>()
const mine = computed(() => waitsForViewer(props.view))

const asked = computed(() => {
  const phase = props.view.board?.phase
  if (!mine.value || !phase || phase === 'finished') return undefined
  return t(`home.asked.${mover(props.view)?.yours ? 'move' : 'choice'}.${phase}`)
})

const state = computed(() => {
  const { status, players, board, result, paused } = props.view
  if (status === 'open') return seatsText(props.view)
  if (props.unseen) return t('home.state.unseen')
  if (result) {
    const won = result.winners.some((seat) => players[seat]?.yours)
    return t(won ? 'home.state.won' : 'home.state.lost')
  }
  if (status === 'cancelled' || !board || board.phase === 'finished')
    return t('home.state.cancelled')
  const phase = t(
    board.phase === 'opening' ? 'home.phase.opening' : `home.phase.${board.phase}${board.campaign}`,
  )
  if (paused) return `${phase} · ${t('home.state.paused')}`
  if (mine.value) return phase
  const names = listOf(awaited(props.view).map(({ name }) => name))
  return props.view.waitingFor && names
    ? `${phase} · ${t('game.waitingFor', { names })}`
    : `${phase} · ${t('home.state.turn', { name: mover(props.view)?.name ?? '' })}`
})
</script>

<template>
  <LinkRow
    :to="`/games/${view.id}`"
    :title="gameTitle(view)"
    :icon="mine || unseen ? 'play' : ICONS[view.status]"
    :urgent="mine"
  >
    <template v-if="asked" #lead
      ><b class="asked">{{ asked }}</b></template
    >
    {{ state }}
    <template v-if="view.status === 'open' && view.declined">
      · {{ t('invitations.declinedBy', { names: listOf(view.declined) }) }}
    </template>
    <template #badges>
      <UiBadge
        v-if="!mine && !view.paused && view.players.some((player) => player.yours && player.away)"
        tone="gold"
      >
        {{ t('home.state.away') }}
      </UiBadge>
      <UnsentMark :view />
      <HolidayBadges :view />
      <DeadlineBadge :view />
      <DealMark :view />
      <SeasonMark :view />
      <GameMarks :view />
    </template>
    <template v-if="view.status === 'playing' && view.board" #foot>
      <SmallBoard :view :board="view.board" />
    </template>
  </LinkRow>
</template>

<style scoped>
.asked {
  font-size: var(--text-sm);
  color: var(--accent);
}
</style>
