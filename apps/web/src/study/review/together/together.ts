import type { Company, Student } from '@nobunaga/protocol'
import { useSessionStorage } from '@vueuse/core'
import { computed, onScopeDispose, reactive, ref, shallowRef, watch, watchEffect } from 'vue'
import { useRoute } from 'vue-router'
import { useCompany } from '../../../base/api/company.ts'
import { newKey } from '../../../base/api/idempotency.ts'
import { useSession } from '../../../base/api/session.ts'
import type { Room } from '../study/room.ts'
import { goTo, placeOf, positionOf } from './place.ts'

type Role = 'leading' | 'following' | 'browsing'

/** A claim from this time leads only while no one else has one. */
const OFFER = { since: 0 }

export interface Together {
  readonly students: readonly Student[]
  readonly leader: Student | undefined
  readonly outside: Company['outside']
  /** It is `following` only while there is someone to follow. */
  readonly role: Role
  /** A guest has come by a player's link, and a player has made one. */
  readonly pass: string | undefined
  /** What the leader points at, for those who look at the same. */
  point: string | undefined
  /** The dialog that lists who is here. */
  open: boolean
  lead(): void
  follow(): void
  browse(): void
  /** The guests of the last pass are out. */
  renewPass(): void
}

/** Studies the room's game with the others who have it open. */
export function useTogether(room: Room): Together {
  const session = useSession()
  const { query, hash } = useRoute()
  // So a reload changes nothing.
  const kept = useSessionStorage<{ role?: Role; position?: string; pass?: string }>(
    `nobunaga.together.${room.view.id}`,
    {},
    {
      writeDefaults: false,
      listenToStorageChanges: false,
      flush: 'sync',
      onError: () => undefined,
    },
  )
  const linked = room.view.you === null ? /^#pass=([\d-]{32,65})$/.exec(hash)?.[1] : undefined
  const pass = ref(linked ?? kept.value.pass)
  // A link to a position is for reading that position.
  const asked: Role = room.study.move > 0 || room.look.tab !== 'summary' ? 'browsing' : 'following'
  const resumed = kept.value.position === positionOf(room) ? kept.value.role : undefined
  const first = 'together' in query ? 'leading' : (resumed ?? asked)

  const follows = ref(first !== 'browsing')
  /** Without `since`, the server has not yet said when it was made. */
  const claim = shallowRef<{ since?: number } | undefined>(first === 'leading' ? OFFER : undefined)
  const ownPoint = ref<string>()
  const place = computed(() => placeOf(room))
  const position = computed(() => positionOf(room))
  let lastSince = 0
  let ledTo = position.value

  const company = useCompany(room.view.id, () => {
    if (!room.view.result || !session.user || (room.view.you === null && !pass.value)) return
    const lead = claim.value && { ...claim.value, place: place.value, point: ownPoint.value }
    return { doing: follows.value ? 'following' : 'browsing', pass: pass.value, lead }
  })
  const othersLead = computed(() => (company.value?.lead?.here ? undefined : company.value?.lead))
  const role = computed((): Role => {
    if (claim.value) return 'leading'
    return follows.value && othersLead.value ? 'following' : 'browsing'
  })

  watch(company, (now) => {
    if (!claim.value || now?.claim === undefined) return
    // A push that was on its way may still tell of an earlier claim.
    if (claim.value.since === undefined && now.claim <= lastSince) return
    lastSince = now.claim
    if (!now.lead?.here) follow()
    else if (claim.value.since === undefined) claim.value = { since: now.claim }
  })
  watch([role, () => othersLead.value?.place], ([now, shown]) => {
    if (now !== 'following' || shown === undefined) return
    goTo(room, shown)
    ledTo = position.value
  })
  watch(position, (now) => {
    ownPoint.value = undefined
    if (now !== ledTo && !claim.value) follows.value = false
  })

  watchEffect(() => {
    const wish = follows.value ? 'following' : 'browsing'
    kept.value = {
      role: claim.value ? 'leading' : wish,
      position: position.value,
      pass: pass.value,
    }
  })
  // A pass outlasts a look at another page.
  onScopeDispose(() => (kept.value = { pass: pass.value }))

  function follow(): void {
    claim.value = ownPoint.value = undefined
    follows.value = true
  }

  return reactive({
    students: computed(() => company.value?.students ?? []),
    leader: computed(() => company.value?.students.find(({ doing }) => doing === 'leading')),
    outside: computed(() => company.value?.outside),
    role,
    pass,
    point: computed({
      get: () => (role.value === 'following' ? othersLead.value?.point : ownPoint.value),
      set: (point) => (ownPoint.value = point),
    }),
    open: false,
    lead: () => (claim.value = {}),
    follow,
    browse() {
      claim.value = ownPoint.value = undefined
      follows.value = false
    },
    renewPass: () => (pass.value = newKey()),
  })
}
