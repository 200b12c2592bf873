import { defineAsyncComponent, type Component } from 'vue'
import { loadAreas } from '../../base/words/i18n.ts'

/** Few players ever meet a claim, so its parts and their texts are loaded only then. */
export function withClaimTexts<Part extends Component>(
  load: () => Promise<{ default: Part }>,
): Part {
  return defineAsyncComponent(
    async () => (await Promise.all([load(), loadAreas(['claims'])]))[0].default,
  )
}
