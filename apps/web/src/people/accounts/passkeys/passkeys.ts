import { canHavePasskeys } from '@nobunaga/protocol'
import {
  browserSupportsWebAuthn,
  startAuthentication,
  startRegistration,
  type PublicKeyCredentialCreationOptionsJSON,
} from '@simplewebauthn/browser'
import { computed, reactive, ref } from 'vue'
import { useAction } from '../../../base/api/action.ts'
import { api } from '../../../base/api/client.ts'
import { t } from '../../../base/words/i18n.ts'

/** What keeps this page from having passkeys, if anything does. */
export function obstacle(): 'address' | 'browser' | undefined {
  if (!canHavePasskeys(location.origin)) return 'address'
  return browserSupportsWebAuthn() ? undefined : 'browser'
}

export interface Passkeys {
  readonly busy: boolean
  /** What the server or the device refused, translated. */
  readonly error: string | null
  /** Each gives whether it worked. Call it straight from a tap, or Safari will not ask. */
  make(): Promise<boolean>
  signIn(): Promise<boolean>
}

/** The state of a button that asks the device for a passkey. */
export function usePasskeys(): Passkeys {
  const action = useAction()
  const failure = ref<'notMade' | 'madeBefore' | 'notUsed'>()

  async function run(work: () => Promise<boolean>): Promise<boolean> {
    failure.value = undefined
    return (await action.run(work)) ?? false
  }

  async function make(): Promise<boolean> {
    const options: unknown = await api('POST /me/passkeys/options', { retry: true })
    const optionsJSON = options as PublicKeyCredentialCreationOptionsJSON
    // A browser does not tell a cancellation from a failure.
    const body = await startRegistration({ optionsJSON }).catch(({ name }: Error) => {
      failure.value = name === 'InvalidStateError' ? 'madeBefore' : 'notMade'
    })
    if (body) await api('POST /me/passkeys', { body, retry: true })
    return !!body
  }

  async function signIn(): Promise<boolean> {
    const optionsJSON = await api('POST /sign-ins/passkey/options', { retry: true })
    const body = await startAuthentication({ optionsJSON }).catch(() => {
      failure.value = 'notUsed'
    })
    if (body) await api('POST /sign-ins/passkey', { body, retry: true })
    return !!body
  }

  return reactive({
    busy: computed(() => action.busy),
    error: computed(() => (failure.value ? t(`account.passkeys.${failure.value}`) : action.error)),
    make: () => run(make),
    signIn: () => run(signIn),
  })
}
