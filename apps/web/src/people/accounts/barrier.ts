import { computed, type ComputedRef } from 'vue'
import { useRoute } from 'vue-router'
import { invitationAt } from '../../base/api/invitation.ts'
import { useSession } from '../../base/api/session.ts'

type Barrier = 'sign-up-closed' | 'invitation-needed'

/** The refusal that a visitor without an account would get for making one on this page. */
export function useBarrier(): ComputedRef<Barrier | undefined> {
  const route = useRoute()
  const session = useSession()
  return computed(() => {
    const signUp = session.user ? undefined : session.site?.signUp
    if (signUp === 'closed') return 'sign-up-closed'
    if (signUp !== 'invitation') return undefined
    return invitationAt(new URL(route.fullPath, location.origin)) ? undefined : 'invitation-needed'
  })
}
