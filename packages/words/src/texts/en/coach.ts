export default {
  title: 'Coach',
  read: 'Got it',
  silence: 'No more tips',
  level: 'You and Nobunaga both have {n} {faction}.',
  lessons: {
    values:
      'Those with most cards of a faction score it. A card’s first number is what that pays, and the second what it adds if you score it again.',
    leftOver:
      'Each of us takes one card, and the one left over joins Nobunaga’s plan. Only factions in his plan score, and he competes for them.',
    figures:
      'Under each card is what it would change for you and for him, if the battle came after this round.',
    lead: 'The gold card makes you the leader, who wins ties and names the targets. You still get a faction card, after the others.',
    battle:
      'The leader names the factions of his plan one by one. The two with most cards score, and he may be one of them.',
    tie: 'A tie goes to the leader, then to Nobunaga, then clockwise from the leader.',
    passing:
      'A player who scores alone gets the lead; if several do, the next who did not. So the order of targets decides later ties.',
    second:
      'We keep our hands for one more battle. This time three score, and a faction that you scored before pays its second number.',
  },
} as const
