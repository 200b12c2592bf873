export default {
  title: 'Find me a game',
  live: 'Now',
  days: 'Over days',
  looking: 'Looking for players',
  stay: 'Keep this page open. The game starts only with everyone here, so whoever has gone loses their seat.',
  leave: 'You can leave this page. With notices on, you hear when the game starts.',
  noOne: 'Not enough players have come yet. You can wait, or start now with bots.',
  bots: 'Play with bots',
} as const
