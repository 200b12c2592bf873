import type { OptionTexts } from '../../options.ts'

export default {
  victory: {
    label: 'Who wins',
    'beat-nobunaga': {
      name: 'Beat Nobunaga',
      help: 'Everyone above Nobunaga wins, so good players end up co-operating. For a rivalry, choose Top general.',
    },
    'top-general': {
      name: 'Top general',
      help: 'Only the highest score wins, and only above Nobunaga: co-operation turns into rivalry.',
    },
  },
  hands: {
    label: 'Hands',
    hidden: {
      name: 'Hidden hands',
      help: 'As at a real table. The log still tells who took what.',
    },
    open: {
      name: 'Open hands',
      help: 'Nothing to remember, which suits a game over days.',
    },
  },
  secondPreparation: {
    label: 'Second preparation',
    term: 'Full second preparation',
    'top-up': {
      name: 'Top up',
      help: 'It lasts until Nobunaga’s invasion plan is full again.',
    },
    full: {
      name: 'Full',
      help: 'As many rounds as the first. The game is longer, and much easier.',
    },
  },
  headStart: {
    label: 'Nobunaga’s head start',
    term: 'Head start of {n}',
    help: 'Points with which Nobunaga begins. This option is our own, not the published game’s.',
    steps: { 0: 'None', 3: 'Wary', 6: 'Dangerous', 9: 'Fearsome', 12: 'Demon King' },
    other: 'Other',
    begins: 'He begins with {n} points.',
    wins: 'Against {players} normal bots he wins about {n} in 100 games.',
    own: 'This option is our own, not the published game’s.',
  },
  cards: {
    term: 'Own card values',
  },
} as const satisfies OptionTexts
