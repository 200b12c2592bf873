import type { GameRecord } from '@nobunaga/engine'
import { movesFrom, type View } from '@nobunaga/protocol'
import { whenever } from '@vueuse/core'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import type { LiveGame } from '../../base/api/game.ts'
import { useNow } from '../../base/api/time.ts'
import { holdTitleCount } from '../../base/ui/title.ts'
import { usePlayback } from '../../board/playback.ts'
import type { Scene } from '../../board/scene.ts'
import { stepsOf, type Step } from '../../board/steps.ts'
import { useMoveInAddress } from './address.ts'
import { isHurried } from './hurry.ts'
import { missedBattle } from './missed-battle.ts'
import { keepSeenMark } from './seen.ts'
import { useUnseenSignals } from './unseen-signals.ts'

/** The moves after the first `from`, up to move `to`: those made while the viewer was away, and since. */
export interface Missed {
  readonly from: number
  readonly to: number
  /** The keys of the signals that were given meanwhile. */
  readonly signals: readonly string[]
}

export interface Screen {
  /** The steps that have been played out so far. */
  readonly steps: readonly Step[]
  readonly step: Step | undefined
  /** The step after it, while that is being told. */
  readonly scene: Scene | undefined
  readonly cut: () => void
  /** The number of the step on the board. Set it to step through the game. */
  at: number
  /** Where the board is: at the game as it stands, on its way there, or at an earlier position. */
  readonly mode: 'live' | 'playing' | 'catching-up' | 'past'
  /** Goes to the game as it stands. */
  readonly skip: () => void
  readonly missed: Missed | undefined
  readonly forgetMissed: () => void
  /** Plays out what was missed. */
  readonly replay: () => void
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
  const byHand = (): number =>
    props.record.moves.findLastIndex(({ seat, cause }, n) => !cause && isByViewer(seat, n + 1)) + 1
  /** A seat's holder and its second key have not seen each other's moves. */
  function isByViewer(seat: number, move: number): boolean {
    const { players, byKey } = props.view
    return isMine(seat) && !!players[seat]?.keyMoves?.includes(move) === !!byKey
  }
  const unseenSignals = useUnseenSignals(() => props.view)
  const away = shallowRef<Omit<Missed, 'to'>>()
  // It keeps up with the game, or a recap that is left open would tell of an older board.
  const missed = computed(() => away.value && { ...away.value, to: shown.value })
  const catchingUp = ref(false)
  watch(playing, (still) => (catchingUp.value &&= still))
  function cameBack(seen: number): void {
    const from = Math.max(seen, byHand(), movesFrom(props.view.source))
    playback.skip()
    const signals = [...(away.value?.signals ?? []), ...unseenSignals()]
    if (from < shown.value || signals.length > 0)
      away.value = { from: away.value?.from ?? from, signals }

    // A battle is watched before it is read.
    const battle = missedBattle(all.value, from)
    if (!battle || props.view.you === null || props.view.imported || pinned.value !== null) return
    catchingUp.value = true
    playback.playFrom(battle.from, battle.until)
  }
  cameBack(props.since)
  keepSeenMark(props.game, props.since, { shown, cameBack })

  // Whoever acts has read what they missed.
  const hasSealed = (): boolean => props.view.players.some(({ yours, sealed }) => yours && sealed)
  const forgetMissed = (): void => (away.value = undefined)
  watch(byHand, forgetMissed)
  whenever(hasSealed, forgetMissed)

  const now = useNow()
  whenever(() => playing.value && isHurried(props.view, now.value), playback.skip, {
    immediate: true,
  })
  holdTitleCount(() => playing.value && !document.hidden)

  function replay(): void {
    if (!missed.value) return
    pinned.value = null
    catchingUp.value = true
    playback.playFrom(missed.value.from)
  }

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
    scene: computed(() => (mode.value === 'past' ? undefined : playback.scene.value)),
    cut: playback.cut,
    at,
    mode,
    missed,
    forgetMissed,
    replay,
    skip: () => void (at.value = Infinity),
  })
}
