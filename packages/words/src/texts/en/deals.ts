export default {
  title: 'Today’s deal',
  yesterday: 'Yesterday’s deal',
  another: 'Deal of the day',
  about:
    'One game beside {n} normal bots, with the same seat and the same cards for everyone here. Nobunaga starts {points} points ahead. How far above him can you end?',
  terms: {
    once: 'You have one try, without hints, takebacks or the stand-in.',
    until: 'It counts if you finish by {time}.',
    over: 'The day is over everywhere, so this game no longer counts.',
    after:
      'Then you see how the others did. Those who share a group or a game with you see your name and your game.',
  },
  play: 'Play the deal',
  goOn: 'Go on with your game',
  review: 'Review your game',
  state: {
    open: 'The same cards for everyone, and one try.',
    playing: 'You have begun. Finish to see how the others did.',
    cancelled: 'You cancelled your game, and there is no second try.',
    finished: 'Your margin over Nobunaga: {margin}',
    late: 'Your margin was {margin}, but you finished too late for it to count.',
  },
  streak: '{n} days in a row',
  friends: {
    title: 'Among people you know',
    you: 'You',
    none: 'Members of your groups, and people you have played with, appear here once they have finished.',
  },
  strong: { name: 'The strong bot', playing: 'still playing…' },
  everyone: {
    title: 'Everyone',
    first: 'So far you are the only one who has finished.',
    place: 'You are in place {place} of {n}.',
    count: '{n} player has finished. | {n} players have finished.',
    margin: 'Margin',
    players: 'Players',
    range: '{from} to {to}',
  },
  luck: 'Luck still has a say: a sound choice can turn out badly with the cards that follow.',
  share: {
    button: 'Share your result',
    copy: 'Copy your result',
    line: 'NOBUNAGA, the deal of {date}: my margin was {margin}. And yours?',
  },
} as const
