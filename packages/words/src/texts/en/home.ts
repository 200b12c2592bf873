export default {
  title: 'Serve Nobunaga. Outshine him.',
  pitch:
    'A card game for 2 to 5 generals, who win or lose against their lord, mostly together. Play in twenty minutes, or over a few days.',
  welcome: 'Welcome, {name}',
  claimant: 'Second account: {name}',
  places: { title: 'Places', play: 'Play', learn: 'Learn', groups: 'Groups', me: 'Me' },
  turns: {
    play: 'Play your turn | Play your {n} turns',
    next: 'Next',
    done: 'All done',
    none: 'No game waits for you.',
    bots: 'Only bots wait for you.',
  },
  today: 'Today',
  withBox: 'With the box',
  playNow: 'Play now against bots',
  openTable: 'Open a table',
  friends: 'To play with friends: open a table, and send them its link.',
  mine: 'My games',
  none: 'No game in progress. Open a table for your friends, or play against bots.',
  more: 'Show more',
  credit:
    'NOBUNAGA is a game by Mito Sazuki, published by Grimpeur in 2010. This is an unofficial fan implementation, with art of its own.',
  links: {
    title: 'Get to know the game',
    learn: {
      title: 'Learn to play',
      text: 'A guided game of about five minutes.',
    },
    rules: {
      title: 'The rules',
      text: 'All of them, with pictures.',
    },
    advice: { title: 'How to play well', text: 'Six pieces of advice, and what each is worth.' },
    puzzles: { title: 'Puzzles', text: 'One move wins. By theme, or at your level.' },
    programs: {
      title: 'The table of programs',
      text: 'How programs fare against our bots, and how to enter yours.',
    },
    ladder: { title: 'The ladder', text: 'Ten tables against bots, each harder than the last.' },
    score: {
      title: 'Keep score at the table',
      text: 'Play with the box, and review the game afterwards.',
    },
    import: {
      title: 'Import a game',
      text: 'Review a game from its record, as text or JSON.',
    },
    sample: {
      title: 'See a game reviewed',
      text: 'Nobunaga wins narrowly. Where was it lost?',
    },
  },
  phase: {
    opening: 'Opening',
    preparation1: 'First preparation',
    battle1: 'First battle',
    preparation2: 'Second preparation',
    battle2: 'Second battle',
  },
  season: 'Season game',
  asked: {
    move: {
      opening: 'Your move: take a pair',
      preparation: 'Your move: take a card',
      battle: 'Your move: name a target',
    },
    choice: {
      opening: 'Your choice: list your pairs',
      preparation: 'Your choice: list your cards',
      battle: 'Your choice: list your targets',
    },
  },
  row: { offer: 'On offer', forecast: 'Forecast', score: 'Score' },
  state: {
    unseen: 'Watch the last battle',
    turn: '{name} to move',
    away: 'Stand-in plays',
    paused: 'Paused',
    won: 'You won',
    lost: 'You lost',
    cancelled: 'Cancelled',
  },
  ended: 'Recently ended',
} as const
