export default {
  until: {
    'next-move': 'At your next choice, your standing order plays the first of these that it can:',
    'phase-end': 'Until this phase ends, your standing order plays the first of these that it can:',
    'game-end': 'Until the game ends, your standing order plays the first of these that it can:',
  },
  upTo: '{move}, until you hold {n}',
  withdraw: 'Withdraw the order',
  withdrawn: 'Your standing order is withdrawn.',
} as const
