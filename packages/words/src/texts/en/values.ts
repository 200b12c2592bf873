export default {
  use: 'Use the printed values from my box',
  ours: 'Only Ashikaga’s values are the published game’s. The other values and all the counts are this project’s own.',
  own: 'These are this table’s own values and counts, as its host entered them.',
  faction: 'Faction',
  count: 'Cards',
  first: 'First',
  second: 'Second',
  box: '{faction}: {field}',
  outOfRange: '“{name}” must be a whole number from {min} to {max}.',
  tooFew: 'A game of {players} needs {needed} cards in the deck, and these counts give it {cards}.',
  kept: 'They are kept for the tables that you open, with your account once you have one.',
  reset: 'Back to this project’s values',
} as const
