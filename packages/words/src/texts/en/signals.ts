export default {
  title: 'Signals',
  help: 'Tap a crest to signal. Everyone sees it for this round, and it binds no one.',
  card: {
    says: {
      want: 'I want this',
      leave: 'Leave this for him',
      keep: 'Keep this from him',
    },
    of: {
      want: 'I want {card}',
      leave: 'Leave {card} for Nobunaga',
      keep: 'Keep {card} from Nobunaga',
    },
  },
  target: {
    says: {
      want: 'I want to attack this',
      leave: 'Leave this for later',
      keep: 'Keep him from scoring',
    },
    of: {
      want: 'I want to attack {card} myself',
      leave: 'Leave {card} for later',
      keep: 'Keep Nobunaga from scoring {card}',
    },
  },
  line: '{names}: “{words}.”',
  show: 'Show to all',
  list: '{name} has sealed: {list}',
  after: '{card} (after {cards})',
  atFirst: '{card} (as the first attack)',
  gonePair: 'a pair that is gone',
  before: 'Signals before this move: {signals}',
  heeded: 'This move heeded {names}.',
  unheeded: 'This move went against {names}.',
  more: '{n} more signals are on the cards.',
} as const
