import type { Area } from '@nobunaga/words'
import { defineAsyncComponent, type Component } from 'vue'
import { loadAreas } from './i18n.ts'

interface Preloadable {
  /** After it, the part is shown in the same frame as what is around it. */
  readonly preload: () => Promise<unknown>
}

/** A part that is loaded when it is first shown, together with the areas of text that its page lacks. */
export function lazyPart<Part extends Component>(
  load: () => Promise<{ default: Part }>,
  areas: readonly Area[],
): Part & Preloadable {
  let part: Part | undefined
  async function preload(): Promise<Part> {
    part ??= (await Promise.all([load(), loadAreas(areas)]))[0].default
    return part
  }
  return Object.assign(defineAsyncComponent(preload), { preload })
}
