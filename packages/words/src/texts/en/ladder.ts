export default {
  title: 'The ladder',
  about:
    'Ten tables against bots, each harder than the last. Weak bots can make a hard table, as they leave points to Nobunaga. A win takes you to the next, unless you used a hint or the stand-in, or took a move back.',
  bots: {
    easy: '{n} easy bot | {n} easy bots',
    normal: '{n} normal bot | {n} normal bots',
    strong: '{n} strong bot | {n} strong bots',
  },
  rung: 'Rung {n}',
  done: 'Rung {n}, climbed',
  at: 'Rung {n} of {of}: {table}',
  top: 'You have climbed all {of} rungs.',
  play: 'Play',
  next: 'On to rung {n}',
  again: 'Play rung {n} again',
  climbed: 'You have climbed rung {n}.',
  last: 'You have climbed the last rung!',
  helped: 'A win with a hint, the stand-in or a move taken back climbs no rung.',
} as const
