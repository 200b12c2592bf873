import { OPTION_NAMES } from '@nobunaga/engine'

function paragraphs<Chapter extends string, const Name extends string>(
  chapter: Chapter,
  names: readonly Name[],
): `rules.${Chapter}.${Name}`[] {
  return names.map((name) => `rules.${chapter}.${name}` as const)
}

/** The paragraphs of the rules page, in order. A key that ends in `Ruling` is marked as one. */
export const CHAPTERS = {
  goal: paragraphs('goal', ['idea', 'shape']),
  cards: paragraphs('cards', ['values', 'limit']),
  opening: paragraphs('opening', ['deal', 'take', 'orderRuling', 'columnRuling', 'bothRuling']),
  preparation: paragraphs('preparation', [
    'market',
    'leader',
    'others',
    'last',
    'twoRuling',
    'length',
  ]),
  battle: paragraphs('battle', ['name', 'rank', 'ties', 'cardRuling', 'score', 'reserveRuling']),
  leader: paragraphs('leader', [
    'one',
    'several',
    'none',
    'playerRuling',
    'circleRuling',
    'allRuling',
  ]),
  second: paragraphs('second', ['again', 'roundsRuling']),
  end: paragraphs('end', ['win', 'tieRuling']),
  sealing: paragraphs('sealing', ['why', 'list', 'battle', 'pace']),
  options: paragraphs(
    'options',
    OPTION_NAMES.flatMap((name) =>
      name === 'victory' ? ([name, 'shareRuling'] as const) : [name],
    ),
  ),
}

export type Chapter = keyof typeof CHAPTERS

/** On a first visit the router looks for the chapter before the app is on the page. */
export function toChapter(): void {
  document.getElementById(location.hash.slice(1))?.scrollIntoView()
}
