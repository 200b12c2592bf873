export default {
  title: 'Ratings',
  about:
    'In Beat Nobunaga your own wins move your rating, and a win earns more the harder Nobunaga is to beat with that many players and those rules. In Top general the finishing order moves it. Choose a member for more.',
  provisional: 'Provisional',
  sure: 'Rated {rating} after {n} game. | Rated {rating} after {n} games.',
  unsure:
    'Rated {rating} after {n} game. That is provisional: it takes more games to be sure. | Rated {rating} after {n} games. That is provisional: it takes more games to be sure.',
  notYet: 'Not yet rated',
  unrated: 'No rated game yet.',
  graph: {
    label:
      'The rating went from {from} to {to} in {n} game | The rating went from {from} to {to} in {n} games',
    caption: 'Game by game, since {since}. The band shows how unsure the rating is.',
  },
  versus: {
    title: 'Head to head',
    with: 'Head to head with',
    you: 'You',
    none: 'No game together has counted yet.',
    games: '{n} game together | {n} games together',
    bothWon: '{n} won by both',
    asRivals:
      'Points compared in {n} game of Top general | Points compared in {n} games of Top general',
    ties: '{n} level',
    lead: '{name}: {n} point more on average | {name}: {n} points more on average',
    ahead: 'Finished ahead',
    won: 'Wins',
  },
  standInOfSeason: 'The stand-in mostly played for {names}: a missed game in the standings',
  unwitnessed:
    'A key with one approval moved for {name}. Not rated, and never counted against them or for its approver',
  uncounted: { hinted: 'With hints: not counted', fork: 'Went on from another game: not counted' },
  standIn: 'The stand-in mostly played for {names}',
} as const
