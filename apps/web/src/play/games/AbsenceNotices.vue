<script setup lang="ts">
import type { Occupant, View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useCommands } from '../../base/api/command.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { silence } from '../../base/words/durations.ts'
import { language, t } from '../../base/words/i18n.ts'
import { lazyPart } from '../../base/words/lazy-part.ts'
import { useShifting } from '../../base/ui/shifting.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import { missesText } from './clock.ts'
import { isDismissed, isSolo } from './seats.ts'
import { useSilentSeats } from './silence.ts'

const TableHolidays = lazyPart(() => import('../availability/TableHolidays.vue'), ['availability'])

const props = defineProps<{ game: LiveGame; view: View }>()
const { action, params, send } = useCommands(props.game)
const silent = useSilentSeats(() => props.view)

/** A holiday has a notice of its own. */
const isAway = ({ away }: Occupant): boolean => !!away && away !== 'holiday'
const own = computed(() => props.view.players.filter((player) => player.yours))
const away = computed(() => own.value.some(isAway))
const missed = computed(() => missesText(props.view))
const paused = computed(() => t(isSolo(props.view) ? 'game.away.pausedAlone' : 'game.away.paused'))
const atRisk = computed(() => silent.value.some((seat) => props.view.players[seat]?.yours))
const replaceable = computed(() =>
  silent.value.filter(
    (seat) =>
      !props.view.byKey &&
      !props.view.players[seat]?.yours &&
      !props.view.players[seat]?.away &&
      !isDismissed(props.view),
  ),
)
const held = useShifting(() => replaceable.value.join())
</script>

<template>
  <TableHolidays v-if="view.players.some((player) => player.awayUntil)" :view />
  <UiNotice v-if="away && isDismissed(view)" icon="bot" data-absent>
    {{ t('errors.dismissed') }}
  </UiNotice>
  <UiNotice v-else-if="away || missed" tone="warning" icon="bot" data-absent>
    <template v-if="away">{{ view.paused ? paused : t('game.away.you') }}</template>
    <template v-else>{{ missed }} {{ atRisk ? t('game.away.atRisk') : '' }}</template>
    <template #actions>
      <UiButton
        variant="primary"
        :busy="action.busy"
        @click="send('POST /games/:id/return', { params })"
      >
        {{ t('game.away.return') }}
      </UiButton>
    </template>
  </UiNotice>
  <UiNotice v-else-if="view.paused" icon="pause">{{ paused }}</UiNotice>
  <UiNotice v-for="seat in replaceable" :key="seat" tone="warning" icon="moon">
    {{
      t('game.away.silent', {
        name: view.players[seat]?.name ?? '',
        time: silence(view.moveSeconds, language),
      })
    }}
    <template #actions>
      <UiButton
        :busy="action.busy"
        :held
        @click="
          send('POST /games/:id/stand-in', {
            params,
            query: { version: view.version },
            body: { seat },
          })
        "
      >
        {{ t('game.away.handOver') }}
      </UiButton>
    </template>
  </UiNotice>
  <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
</template>
