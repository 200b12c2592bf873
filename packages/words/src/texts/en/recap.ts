export default {
  replay: 'Replay these moves',
  byKey:
    'Someone made {n} move for you with a second key. | Someone made {n} moves for you with a second key.',
  leaderCard: 'the leader card',
  wishes: { 1: 'first', 2: 'second', 3: 'third', 4: 'fourth', 5: 'fifth', 6: 'sixth' },
  got: {
    wish: 'You got {cards}, {place} on your list.',
    sealed: 'You got {cards}, from your sealed list.',
    forced: 'You got {cards}, with no other choice left.',
    order: 'Your standing order took {cards}.',
    standIn: 'The stand-in took {cards} for you, as you asked.',
    bot: 'The stand-in took {cards} for you.',
    clock: 'You were away, so the stand-in took {cards} for you.',
  },
  led: {
    sealed: 'You attacked {cards}, from your list.',
    order: 'Your standing order attacked {cards}.',
    standIn: 'The stand-in attacked {cards} for you, as you asked.',
    bot: 'The stand-in attacked {cards} for you.',
    clock: 'You were away, so the stand-in attacked {cards} for you.',
  },
  attacked: '{cards} was attacked. | {cards} were attacked.',
  planned: 'Nobunaga gained {cards} for his plan.',
  turn: {
    opening: 'Now take a pair of cards.',
    preparation: 'Now take a card.',
    battle: 'Now name a target.',
  },
  seal: {
    opening: 'Now seal your list of pairs.',
    preparation: 'Now seal your list for this round.',
    battle: 'Now seal your list of targets, in case the lead comes to you.',
  },
  waiting: 'Nothing is asked of you now. The table waits for {names}.',
  nothing: 'Nothing is asked of you now.',
} as const
