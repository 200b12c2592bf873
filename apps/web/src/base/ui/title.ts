import { onScopeDispose, ref, shallowRef, watchEffect } from 'vue'
import { t } from '../words/i18n.ts'

/** A number that stands before the tab's title, unless it is 0. */
export const titleCount = ref(0)
const page = shallowRef<() => string>()

/** Names the tab for as long as the calling component lives. */
export function usePageTitle(title: () => string): void {
  page.value = title
  onScopeDispose(() => {
    if (page.value === title) page.value = undefined
  })
}

watchEffect(() => {
  const count = titleCount.value > 0 ? `(${titleCount.value}) ` : ''
  const name = t('ui.name')
  if (name !== 'ui.name')
    document.title = count + [page.value?.(), name].filter(Boolean).join(' · ')
})
