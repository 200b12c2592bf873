import type { Rung } from '@nobunaga/protocol'
import { t } from '../../base/words/i18n.ts'

/** A rung's table in a few words. Its bots are all of one level. */
export function rungText({ bots, victory, headStart }: Rung): string {
  const [level] = bots
  return [
    ...(level ? [t(`ladder.bots.${level}`, { n: bots.length })] : []),
    ...(victory === 'top-general' ? [t('options.victory.top-general.name')] : []),
    ...(headStart > 0 ? [t('options.headStart.term', { n: headStart })] : []),
  ].join(' · ')
}
