import { sorted, withWholeDeck, type Attack } from '@nobunaga/engine'
import { happeningOf, stepsOf, type Stall, type Step } from '../../../board/steps.ts'
import { cardsToTurn, withCards, type ReachedSlot, type Progress } from './sheet.ts'

/** What the board shows at a place, or at the end. */
export interface Shown {
  readonly step: Step
  /** Those made since the last choice, that one included. The cards on the table must follow them. */
  readonly attacks: readonly Attack[]
}

export function shownAt({ record, places }: Progress, place: ReachedSlot | undefined): Shown {
  const steps = stepsOf(withWholeDeck(record)).slice(0, (place?.moves ?? Infinity) + 1)
  const chosen = steps.findLastIndex(({ move }) => move?.cause !== 'forced')
  const attacks = steps.slice(chosen).flatMap((step) => happeningOf(step, 'attack') ?? [])
  const step = steps.at(-1) as Step
  if (place?.kind !== 'card') return { step, attacks }

  // In the opening a card's place says which column it is in, so none may close up.
  const isShown = ({ round, index }: ReachedSlot): boolean =>
    round === place.round &&
    (place.position.phase === 'opening' ? index < place.index : index !== place.index)
  const cards = places
    .filter(isShown)
    .flatMap(({ value }) => (typeof value === 'string' ? [value] : []))
  const gaps = Array<Stall>(cardsToTurn(place.position) - cards.length).fill(null)
  const position = withCards(step.position, cards)
  return { step: { ...step, position, stalls: [...sorted(cards), ...gaps] }, attacks }
}
