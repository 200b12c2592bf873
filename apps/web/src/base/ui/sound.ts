import type { SoundName } from './instruments.ts'
import { useSettings } from './settings.ts'

/** A sound that could not start by then would belong to nothing on the screen. */
const LATEST_MS = 600

let context: AudioContext | undefined

function isWanted(): boolean {
  return useSettings().sound && navigator.userActivation.hasBeenActive
}

/** Safari starts sound only inside a tap, so a page that will sound later calls this from one. */
export function allowSound(): void {
  if (!isWanted() || context) return
  context = new AudioContext()
  void context.resume().then(() => context?.suspend())
}

/** Marks a moment with a quiet sound and a light vibration, unless they are off or no tap has come. */
export function sound(name: SoundName): void {
  // Nothing depends on a sound, so one that fails is left out.
  if (isWanted()) start(name).catch(() => undefined)
}

async function start(name: SoundName): Promise<void> {
  const asked = performance.now()
  context ??= new AudioContext()
  const [{ play }] = await Promise.all([import('./instruments.ts'), context.resume()])
  if (performance.now() - asked < LATEST_MS) play(context, name)
}
