import { language } from './i18n.ts'

/** An instant in the language on screen, with no more of the date than it needs. */
export function momentText(instant: string): string {
  const then = new Date(instant)
  const now = new Date()
  const time = { hour: 'numeric', minute: '2-digit' } as const
  if (then.toDateString() === now.toDateString())
    return then.toLocaleTimeString(language.value, time)
  return then.getFullYear() === now.getFullYear()
    ? then.toLocaleString(language.value, { month: 'short', day: 'numeric', ...time })
    : then.toLocaleDateString(language.value, { dateStyle: 'medium' })
}
