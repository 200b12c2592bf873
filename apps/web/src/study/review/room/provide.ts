import { hasCause, type GameRecord } from '@nobunaga/engine'
import { movesFrom, type View } from '@nobunaga/protocol'
import { mainSwing } from '@nobunaga/words/review'
import { computed, provide, reactive } from 'vue'
import { useFetched } from '../../../base/api/fetched.ts'
import { t } from '../../../base/words/i18n.ts'
import { ROOM, type Look, type Room } from '../study/room.ts'
import { Study } from '../study/study.ts'
import { useAddress } from '../study/address.ts'
import { provideSignals } from './signals.ts'

/** Makes the room that the calling component's parts share. */
export function provideRoom(
  props: { readonly view: View; readonly record: GameRecord },
  review: () => Room['review'],
): Room {
  const study = new Study(props.record)
  const look = reactive<Look>({ tab: 'summary', side: null, autoplay: false })
  const jump = useAddress(study, look)
  const sealed = useFetched(
    'GET /games/:id/choices',
    { params: { id: props.view.id } },
    {
      enabled: () =>
        props.record.moves.some(
          (move) => hasCause(move, 'sealed') && props.view.players[move.seat]?.yours,
        ),
      aside: true,
    },
  )
  const voices = computed(() => {
    const { players: seats, you } = props.view
    const nobodies = seats.map((_, seat) => ({ name: t('room.inherited.seat', { n: seat + 1 }) }))
    return {
      own: { seats, viewer: seats.filter(({ yours }) => yours).length === 1 ? you : null },
      named: { seats, viewer: null },
      nobody: { seats: nobodies, viewer: null },
    }
  })

  function showMove(change: () => void): void {
    jump(() => {
      change()
      look.tab = 'move'
    })
  }

  const isTold = (n: number): boolean => !!room.swingAt(n)

  const room: Room = {
    study,
    look,
    jump,
    get view() {
      return props.view
    },
    get voice() {
      return voices.value.own
    },
    get named() {
      return voices.value.named
    },
    get review() {
      return review()
    },
    get lists() {
      return sealed.value?.lists ?? []
    },
    signalsAt: provideSignals(() => props.view, study),
    isInherited: (n) => n > 0 && n <= (review()?.inherited ?? movesFrom(props.view.source)),
    voiceOf: (n) => (room.isInherited(n) ? voices.value.nobody : room.voice),
    swingAt(n) {
      const judged = review()
      return judged && !room.isInherited(n) ? mainSwing(room.voice, judged, n) : undefined
    },
    show: (n) =>
      showMove(() => {
        study.visit(n)
        if (isTold(n)) study.face(n)
      }),
    linkTo: (n) => `?${isTold(n) ? 'before' : 'move'}=${n}`,
    showAfter: (n) => showMove(() => study.visit(n)),
    step(way) {
      study.stepBy(way, isTold)
      if (look.tab === 'summary') look.tab = 'move'
    },
    playLine: (from, moves) =>
      showMove(() => {
        study.open(from, moves)
        look.autoplay = true
      }),
    tryMove: (n, move) =>
      showMove(() => {
        study.at = n
        study.play(move)
      }),
  }
  provide(ROOM, room)
  return room
}
