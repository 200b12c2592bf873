import type { OptionRules } from '../../options.ts'

export default {
  title: 'The rules',
  contents: 'Contents',
  learn: 'Learn by playing',
  back: 'Back to the table',
  ruling: 'Ruling',
  source:
    'These rules follow a published description of the game, not its rule book. Where that is silent or unclear, our decision is marked as a ruling.',
  credit:
    'NOBUNAGA (Grimpeur, 2010) was designed by Mito Sazuki, with art by Mila Aizawa. This is an unofficial fan version, with none of the published art. The rules follow the board game blog Ja家揪.',
  goal: {
    title: 'The idea',
    idea: 'Two to five generals serve Nobunaga. He makes no choices, but he gathers cards and points. You win or lose against him, mostly together: everyone who outscores him wins, unless the table plays Top general, where only the highest of them does.',
    shape:
      'After the opening come two campaigns. Each is a preparation, in which you collect cards, and a battle, in which they score.',
  },
  cards: {
    title: 'Cards',
    picture: 'One Ashikaga scores {first}. A second adds {second}.',
    values:
      'Each of the six factions has two values. The first card of it that you score is worth the first, and the second card adds the second. Nobunaga scores in the same way.',
    limit:
      'A faction is attacked at most once a battle, so no one scores a third. Cards left in hand are worth nothing.',
  },
  opening: {
    title: 'Opening',
    picture: 'Three columns, for two or three players.',
    deal: 'One player starts as leader. Columns of two cards are dealt face-up, one for each player. Two players first remove two cards of each faction, and get three columns.',
    take: 'Each player takes one column into hand, starting on the leader’s right.',
    orderRuling: 'The order goes on counter-clockwise, so the leader takes last.',
    columnRuling: 'With two players, the column left over leaves the game.',
    bothRuling: 'You keep both cards. One summary of the game puts one of them under the deck.',
  },
  preparation: {
    title: 'Preparation',
    picture: 'One card for each general, and the last for Nobunaga.',
    market: 'Each round turns up a market of one card more than there are players.',
    leader: 'The leader takes a card, and puts the leader card into the market.',
    others:
      'Clockwise, each of the others takes a faction card or, while it is there, the leader card. Whoever takes that is the leader at once, and picks one of the last two faction cards after everyone else. If no one takes it, it goes back.',
    last: 'The last faction card joins Nobunaga’s invasion plan.',
    twoRuling:
      'With two players, the second chooses “one of three”: either faction card, or the leader card. The round then ends as usual.',
    length:
      'Rounds go on until the plan holds 6 cards with two or three players, 5 with four, or 4 with five.',
  },
  battle: {
    title: 'Battle',
    picture:
      'Hideyoshi has most. Nobunaga wins the tie for second place, as you are not the leader.',
    name: 'The leader names a faction in the plan, and attacks follow one another until the plan is empty.',
    rank: 'Everyone is ranked by their cards of that faction, Nobunaga by those in his plan. The top two score in the first battle, and the top three in the second. He takes up a place like anyone else.',
    ties: 'Ties go to the leader, then to Nobunaga, then clockwise from the leader.',
    cardRuling: 'No one scores without a card.',
    score:
      'Each scorer moves one of those cards to their score pile. Players keep the rest in hand, and Nobunaga’s go to his reserve.',
    reserveRuling: 'His cards go to the reserve also when he did not score.',
  },
  leader: {
    title: 'Passing the lead',
    picture: 'The leader and the next player scored, so the card travels on to the third.',
    one: 'The leader card is passed after every attack, the last one too. If just one player scored, that player gets it.',
    several:
      'If several scored, it travels clockwise from the leader’s left, to the first player who did not.',
    none: 'If no player scored, it goes to the leader’s left.',
    playerRuling: 'Nobunaga does not count as a player here.',
    circleRuling: 'The card can come full circle, back to the leader.',
    allRuling: 'If every player scored, it goes to the leader’s left.',
  },
  second: {
    title: 'Second campaign',
    again:
      'After the first battle, the reserve returns to the plan. Everyone keeps their hand, and a second preparation and battle follow.',
    roundsRuling:
      'The returned cards count towards the size of the plan, but there is always at least one round.',
  },
  end: {
    title: 'Winning',
    win: 'After the second battle, every player with more points than Nobunaga wins. If there is none, he wins and all of you lose.',
    tieRuling: 'A tie with him is not enough.',
  },
  sealing: {
    title: 'Playing over days',
    why: 'No card is turned up within the opening, a round or a battle, so on this site everyone can choose at the same time. It changes no rule.',
    list: 'Before your turn, tap the cards in the order that you want them, and seal the list. At your turn you get the first that is still there. If none is, you are asked. Others see that you have sealed, never what, and you can change it until your turn.',
    battle:
      'In a battle, list the targets in the same way. Whenever you lead, you attack the first that is left.',
    pace: 'A table that plays in rounds asks everyone as each round begins, on one clock. Turn by turn, it asks one player at a time, and you can still seal.',
  },
  options: {
    title: 'Table options',
    victory: 'Top general: only the highest-scoring player wins, and only if above Nobunaga.',
    shareRuling: 'Players tied at the top share that victory.',
    secondPreparation:
      'Full second preparation: the reserve still returns, but there are as many rounds as in the first. The game is longer, and Nobunaga much easier to beat.',
    hands:
      'Open hands: every hand is shown. Cards are always taken face-up, so this only spares you the counting.',
    headStart:
      'Head start: Nobunaga begins with up to 20 points. They count wherever his score does, and change nothing else. This option is our own, not the published game’s.',
  } as const satisfies OptionRules,
} as const
