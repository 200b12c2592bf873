import { setImmediate as nextTurn } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

setFlagsFromString('--expose-gc')
const collect = runInNewContext('gc')

/** Whether nothing holds the object any more. A `WeakRef` itself does, until the turn ends. */
export async function isFreed(ref: WeakRef<object>) {
  await nextTurn()
  collect()
  return ref.deref() === undefined
}
