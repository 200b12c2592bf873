export default {
  title: 'Find me a game',
  live: 'Now',
  days: 'Over days',
  looking: 'Looking for players',
  stay: 'Keep this page open. The game starts only with everyone here, so whoever has gone loses their seat.',
  leave: 'You can leave this page, and keep your seat.',
  reached: 'You can leave this page, and keep your seat. You get a notice when the game starts.',
  unreached:
    'You can leave this page, and keep your seat. Turn on notices to hear when the game starts.',
  turnOn: 'Turn on notices',
  noOne: 'Not enough players have come yet. You can wait, or start now with bots.',
  bots: 'Play with bots',
} as const
