import { onScopeDispose, ref, shallowRef, watchEffect } from 'vue'
import { t } from '../words/i18n.ts'

/** A number that stands before the tab's title, unless it is 0. */
export const titleCount = ref(0)
/** That number as it is shown, there and in the page's own navigation. */
export const shownCount = ref(0)
const holding = shallowRef<() => boolean>()
const page = shallowRef<() => string>()

/** Names the tab for as long as the calling component lives. */
export function usePageTitle(title: () => string): void {
  page.value = title
  onScopeDispose(() => {
    if (page.value === title) page.value = undefined
  })
}

/** Keeps the number as it is while a battle is told, as it would say who leads next. */
export function holdTitleCount(held: () => boolean): void {
  holding.value = held
  onScopeDispose(() => {
    if (holding.value === held) holding.value = undefined
  })
}

watchEffect(() => {
  if (!holding.value?.()) shownCount.value = titleCount.value
})

watchEffect(() => {
  const count = shownCount.value > 0 ? `(${shownCount.value}) ` : ''
  const name = t('ui.name')
  if (name !== 'ui.name')
    document.title = count + [page.value?.(), name].filter(Boolean).join(' · ')
})
