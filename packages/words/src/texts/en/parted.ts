export default {
  title: 'Where we parted',
  about: 'Each choice in this seat shows what the others chose there.',
  beside: 'Or lay another game beside this one:',
  first: 'The first game',
  at: 'The games part at move {n}.',
  atOther: 'The games part at move {n}, where another seat chose differently.',
  same: 'The two games are the same from the first move to the last.',
  replaced:
    'In the challenge, each other person’s seat ({names}) went to a bot, so the table was not the same.',
  margin: 'Final margin: {margin}',
  board: 'On the board',
  unlike: 'These are not two finished games of one deal.',
  others: {
    title: 'Others at move {n}',
    players: 'Players',
    ahead: 'Ended above Nobunaga',
    margin: 'Average margin',
    none: 'No one else who has finished came this way.',
  },
  challenge: {
    title: 'Take my seat, with the same cards',
    about: 'In this seat, {name} ended with a margin of {margin} over Nobunaga.',
    bots: {
      normal:
        'Each other person’s seat ({names}) goes to a normal bot. Bots may choose differently, so the game can take another course.',
    },
    sameBots: 'The other seats have the same bots as in the first game.',
    terms:
      'Everyone has one try, without hints, takebacks or the stand-in. It counts nowhere else, as the first game is open to look at.',
    names:
      'Those who share a group or a game with you see your name and your game among the results.',
    play: 'Take the seat',
    send: 'Send the challenge',
    copy: 'Copy the challenge',
    line: 'NOBUNAGA: take my seat, with the same cards. My margin was {margin}. And yours?',
    waiting: 'No one has finished this challenge yet.',
    otherSeats: 'Other seats of this game:',
    none: 'Only a seat of a finished game can be a challenge.',
  },
} as const
