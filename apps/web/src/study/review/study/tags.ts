import type { ChoiceSwing } from '@nobunaga/bots'
import { moveKey, type Move } from '@nobunaga/engine'
import { changeOf } from '@nobunaga/words/review'
import type { Tag } from '../../../board/sitting.ts'
import { t } from '../../../base/words/i18n.ts'
import './tags.css'

export function tagOf(kind: Tag['kind']): Tag {
  return { kind, text: t(`room.tags.${kind}`) }
}

/** The other move is only called better if it was so for whoever had the choice. */
export function otherTag(swing: ChoiceSwing): Tag {
  return tagOf(swing.subject === swing.seat && changeOf(swing, swing.seat) < 0 ? 'better' : 'other')
}

/** By the moves' keys. */
export function tagsFor(played: Move, swing: ChoiceSwing | undefined): Record<string, Tag> {
  return {
    ...(swing && { [moveKey(swing.instead)]: otherTag(swing) }),
    [moveKey(played)]: tagOf('played'),
  }
}
