import type { Area } from '@nobunaga/words'
import { defineAsyncComponent, type Component } from 'vue'
import { loadAreas } from './i18n.ts'

/** A part that is loaded when it is first shown, together with the areas of text that its page lacks. */
export function lazyPart<Part extends Component>(
  load: () => Promise<{ default: Part }>,
  areas: readonly Area[],
): Part {
  return defineAsyncComponent(async () => {
    const [part] = await Promise.all([load(), loadAreas(areas)])
    return part.default
  })
}
