import {
  factionsIn,
  sameChoice,
  sameRound,
  type Move,
  type Position,
  type Seat,
} from '@nobunaga/engine'
import type { StandInUntil, View } from '@nobunaga/protocol'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import type { LiveGame } from '../../base/api/game.ts'
import { useUnsent, type Seal, type Unsent } from '../../base/api/unsent.ts'
import type { Step } from '../../board/steps.ts'
import { useCounting } from '../../board/counting.ts'
import { useDraft } from './draft.ts'
import { covers, tapped, type List } from './list.ts'
import { isIn, offerAt, type Case } from './offer.ts'
import { sealKey, sealOf, useSealer, type Sealer } from './sealer.ts'

/** One player's place at a running game. */
export interface SealingSeat {
  readonly game: LiveGame
  readonly seat: Seat
  readonly view: () => View
  /** The steps up to the one on the board. */
  readonly steps: () => readonly Step[]
  /** Whether that one is the game as it stands. */
  readonly live: () => boolean
}

export interface Sealing {
  /**
   * `idle` shows nothing, and `offered` only a button. `needless` answers that button where the
   * lead cannot come.
   */
  readonly state: 'idle' | 'offered' | 'needless' | 'choosing' | 'unsent' | 'sealed'
  readonly seat: Seat
  /** The game as it stands. */
  readonly position: Position
  /** The steps of this round so far, from its first position. */
  readonly round: readonly Step[]
  /** The round waits for this player. */
  readonly awaited: boolean
  /** A battle's figures and cases would tell of hidden hands, and the player has not asked for that. */
  readonly blind: boolean
  readonly stored: Seal | undefined
  /** A list of this round that waits on this device. */
  readonly unsent: Unsent | undefined
  /** Whether the player has begun a list that is not sealed. */
  readonly begun: boolean
  readonly moves: List
  /** What is still possible of the list being made, or else of the sealed one, and what is not. */
  readonly list: List
  readonly gone: List
  /** What the last tap pushed off a list that was long enough. */
  readonly replaced: Move | undefined
  readonly covered: boolean
  /** The turn has come, and nothing on the sealed list fits. */
  readonly ranOut: boolean
  readonly cases: readonly Case[]
  /** The case on the board, while the player makes exceptions. */
  readonly case: Case | undefined
  readonly sealer: Sealer
  open(): void
  cancel(): void
  readonly tap: (move: Move) => void
  clear(): void
  showCases(shown: boolean): void
  turnCase(by: 1 | -1): void
  seal(standIn?: StandInUntil): Promise<void>
  askMe(): Promise<void>
  withdraw(): Promise<void>
}

export function useSealing({ game, seat, view, steps, live }: SealingSeat): Sealing {
  const counting = useCounting(() => view().id)
  const sealer = useSealer(game)
  const caseKey = ref<string>()
  const replaced = shallowRef<Move>()

  const position = computed(() => (steps().at(-1) as Step).position)
  const round = computed(() => steps().filter((step) => sameRound(step.position, position.value)))
  const offer = computed(() => offerAt(position.value, seat))
  const stored = computed(() => sealOf(view()))
  const outbox = useUnsent()
  const unsent = computed(() => {
    const one = outbox.of(game.params.id)
    if (!one?.choice.seal || !one.seen.board || !sameRound(position.value, one.seen.board))
      return undefined
    // A push can show it as stored, although its reply was lost.
    return sealKey(one.choice.seal) === sealKey(stored.value) ? undefined : one
  })
  const latest = computed(() => unsent.value?.choice.seal ?? stored.value)
  const battle = computed(() => position.value.phase === 'battle')
  const myTurn = computed(() => position.value.turn === seat)
  const awaited = computed(() => !!view().waitingFor?.includes(seat))
  const blind = computed(
    () => battle.value && position.value.rules.hands === 'hidden' && !counting.value,
  )

  // A draft ends with its round, with a move of the player's, and with a seal from any device.
  const draft = useDraft(`${game.params.id}.${seat}`, () => {
    const moved = round.value.findLast(({ move }) => move?.seat === seat)
    return [round.value[0]?.number, moved?.number, sealKey(stored.value)].join()
  })
  const given = computed(() => draft.value ?? latest.value?.moves ?? [])
  const list = computed(() => given.value.filter((move) => isIn(offer.value.moves, move)))
  const begun = computed(() => !!draft.value && list.value.length > 0)

  const state = computed((): Sealing['state'] => {
    if (!live()) return 'idle'
    if (unsent.value && (!draft.value || unsent.value.inDoubt)) return 'unsent'
    // A list in the making outlasts the turn's coming, so that a tap meant for it plays nothing.
    if (myTurn.value) return begun.value ? 'choosing' : 'idle'
    const { possible } = offer.value
    if (draft.value && possible) return 'choosing'
    if (draft.value && battle.value) return 'needless'
    if (blind.value && !stored.value && !awaited.value) {
      // Even whether there is a case depends on the hands.
      return factionsIn(position.value.nobunaga.plan).length < 3 ? 'idle' : 'offered'
    }
    if (stored.value)
      return possible || blind.value || stored.value.standIn === 'battle' ? 'sealed' : 'idle'
    if (!possible) return 'idle'
    return awaited.value ? 'choosing' : 'offered'
  })

  const shownCase = computed(() => {
    const { cases } = offer.value
    if (state.value !== 'choosing' || myTurn.value || blind.value) return undefined
    if (caseKey.value === undefined) return undefined
    return cases.find(({ key }) => key === caseKey.value) ?? cases[0]
  })

  const gone = computed(() => {
    const dealt = (round.value[0] as Step).position
    const hasTwin = (move: Move): boolean =>
      move.type === 'take-pair' && list.value.some((left) => sameChoice(dealt, left, move))
    return given.value.filter((move) => !isIn(list.value, move) && !hasTwin(move))
  })

  watch(draft, (moves) => {
    if (!moves) caseKey.value = undefined
  })
  watch(position, () => (replaced.value = undefined))

  function edit(next: List | undefined): void {
    sealer.clear()
    replaced.value = undefined
    draft.value = next
  }

  function tap(move: Move): void {
    if (sealer.busy) return
    const after = shownCase.value?.position.attacked
    const before = list.value
    edit(tapped(position.value, seat, before, after ? { ...move, after } : move))
    if (!battle.value && isIn(list.value, move))
      replaced.value = before.find((listed) => !isIn(list.value, listed))
  }

  function showCases(shown: boolean): void {
    caseKey.value = shown ? offer.value.cases[0]?.key : undefined
    edit(list.value)
  }

  function turnCase(by: 1 | -1): void {
    const { cases } = offer.value
    const at = cases.findIndex((one) => one === shownCase.value)
    caseKey.value = cases.at((at + by) % cases.length)?.key
    edit(list.value)
  }

  async function send(seal: Seal | undefined): Promise<void> {
    if (await sealer.send(seal, view())) draft.value = undefined
  }

  return reactive({
    state,
    seat,
    position,
    round,
    awaited,
    blind,
    stored,
    unsent,
    begun,
    moves: computed(() => offer.value.moves),
    list,
    gone,
    replaced,
    covered: computed(() => covers(position.value, seat, list.value)),
    ranOut: computed(
      () => live() && myTurn.value && !!stored.value?.moves.length && !stored.value.standIn,
    ),
    cases: computed(() => offer.value.cases),
    case: shownCase,
    sealer,
    open: () => edit(list.value),
    cancel: () => edit(undefined),
    tap,
    clear: () => edit([]),
    showCases,
    turnCase,
    seal: (standIn?: StandInUntil) =>
      send({ moves: list.value, standIn: standIn ?? latest.value?.standIn }),
    askMe: () => send({ moves: [] }),
    withdraw: () => send(undefined),
  })
}
