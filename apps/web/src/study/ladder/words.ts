import type { Rung } from '@nobunaga/protocol'
import { t } from '../../base/words/i18n.ts'

/** A rung's table in a few words. Its bots are all of one level, and rivals where only one can win. */
export function rungText({ bots, victory, headStart }: Rung): string {
  const [level] = bots
  const side = victory === 'top-general' ? 'rivals' : 'allies'
  return [
    ...(level ? [t(`ladder.${side}.${level}`, { n: bots.length })] : []),
    ...(side === 'rivals' ? [t('options.victory.top-general.name')] : []),
    ...(headStart > 0 ? [t('options.headStart.term', { n: headStart })] : []),
  ].join(' · ')
}
