import type { GameRecord } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { computed, reactive, ref, watch } from 'vue'
import type { LiveGame } from '../api/game.ts'
import { usePlayback } from '../board/playback.ts'
import { stepsOf, type Step } from '../board/steps.ts'
import { useMoveInAddress } from './address.ts'
import { keepSeenMark } from './seen.ts'

export interface Screen {
  /** The steps that have been played out so far. */
  readonly steps: readonly Step[]
  readonly step: Step | undefined
  /** The number of the step on the board. Set it to step through the game. */
  at: number
  /** Where the board is: at the game as it stands, on its way there, or at an earlier position. */
  readonly mode: 'live' | 'playing' | 'catching-up' | 'past'
  /** Goes to the game as it stands. */
  readonly skip: () => void
}

interface Shown {
  readonly game: LiveGame
  readonly view: View
  readonly record: GameRecord
  /** How many moves the viewer had seen before this visit. */
  readonly since: number
}

/** Which position of a game is on the board. */
export function useScreen(props: Shown): Screen {
  const all = computed(() => stepsOf(props.record))
  const isMine = (seat: number): boolean => !!props.view.players[seat]?.yours
  const playback = usePlayback(() => all.value, isMine)
  const { shown, playing } = playback
  const pinned = useMoveInAddress()

  // Whoever made a move by hand has seen the game up to it, on whatever device.
  const byHand = props.record.moves.findLastIndex(({ seat, cause }) => isMine(seat) && !cause) + 1
  const since = Math.max(props.since, byHand, props.view.source?.move ?? 0)
  const catchingUp = ref(pinned.value === null && since < shown.value)
  if (catchingUp.value) playback.playFrom(since)
  watch(playing, (still) => (catchingUp.value &&= still))
  keepSeenMark(props.game, props.since, playback)

  const at = computed({
    get: () => Math.min(pinned.value ?? Infinity, shown.value),
    set(step) {
      pinned.value = step < shown.value ? step : null
      playback.skip()
    },
  })
  const mode = computed(() => {
    if (at.value < shown.value) return 'past'
    if (!playing.value) return 'live'
    return catchingUp.value ? 'catching-up' : 'playing'
  })

  return reactive({
    steps: computed(() => all.value.slice(0, shown.value + 1)),
    step: computed(() => all.value[at.value]),
    at,
    mode,
    skip: () => void (at.value = Infinity),
  })
}
