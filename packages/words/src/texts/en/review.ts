export default {
  judging: 'Judging the game: {n} of {total} moves',
  moveN: 'Move {n}.',
  marks: { mistake: 'Mistake', blunder: 'Blunder' },
  verdict: {
    lost: {
      choice: '{names} lost the game at move {n}.',
      other: 'Move {n}, by {name}, cost {names} the game.',
      cards: '{names} lost the game to the cards after move {n}.',
    },
    most: {
      choice: '{part} cost {names} most, above all move {n}.',
      cards: '{part} cost {names} most, above all the market after move {n}.',
      slow: '{part} cost {names} most, little by little.',
    },
    own: { yours: 'Your own moves', theirs: '{name}’s own moves' },
    moves: { yours: 'Your moves', theirs: '{name}’s moves' },
    nothing: 'Neither the cards nor anyone’s moves cost {names} much in all.',
    rebound:
      'For {names} the chance was back at {chance} after move {peak}, but stayed under 5% from move {n} on.',
    hopeless: 'For {names} the chance stayed under 5% from move {n} on.',
    market: 'For {names} the market that followed took the chance under 5% for good.',
    dealt: 'For {names} the chance stayed under 5% from the deal on.',
    forked: 'For {names} the chance was under 5% when this game took over, and stayed there.',
    copy: 'Copy the verdict',
  },
  turns: {
    title: 'Turning points',
    soFar: 'Turning points so far',
    none: 'No move or card changed anyone’s chance by much.',
    noneYet: 'None found yet.',
  },
  swing: {
    choice: '{name} {did}.',
    order: { yours: 'Your standing order', theirs: '{name}’s standing order' },
    standIn: { yours: 'Your stand-in', theirs: '{name}’s stand-in' },
    cards: 'The market turned up {cards}.',
    cardsAfter: 'After move {n}, the market turned up {cards}.',
    harmless: 'That was no mistake for {name}, but it mattered to others.',
    fell: 'fell from {from} to {to} for {names}',
    rose: 'rose from {from} to {to} for {names}',
    between: ', and ',
    sampled: 'The chance to win {changes}.',
    exact: 'With best play, the chance to win {changes}.',
  },
  unsure: '(uncertain: ±{points} points)',
  did: { take: 'took {cards}', leader: 'took the leader card', attack: 'attacked {cards}' },
  doing: { take: 'Taking {cards}', leader: 'Taking the leader card', attack: 'Attacking {cards}' },
  why: {
    other: {
      own: '{instead} was better',
      better: '{instead} would have been better for {name}',
      worse: '{instead} would have been worse for {name}',
    },
    first: '{other}: {clause}.',
    second: 'Also, {clause}.',
    none: '{other}, but the judge found no single reason.',
    more: {
      lead: 'leading the attack on {faction}{when}, {name} would win the tie, and {scoring}',
      tie: '{name} would win the tie in {faction}{when}, and {scoring}',
      cards: '{name} would have enough cards in {faction}{when}, and {scoring}',
      plan: '{faction} would be in the plan{when}, so {name} would {scoring}',
    },
    less: {
      lead: 'leading the attack on {faction}{when}, {leader} would win the tie, so {name} would {scoring}',
      tie: '{name} would lose the tie in {faction}{when}, and {scoring}',
      cards: '{name} would have too few cards in {faction}{when}, and {scoring}',
      plan: '{faction} would stay out of the plan{when}, so {name} would {scoring}',
    },
    later: ' in the second battle',
    again: 'in {faction}, {name} would {scoring}',
    scoring: {
      sampled: {
        more: {
          first: 'score it (worth {points}) in {instead} of 10 games, up from {played}',
          second:
            'score it a second time (worth {points}) in {instead} of 10 games, up from {played}',
        },
        less: {
          first:
            'score it (worth {points}) less often: in {instead} of 10 games, down from {played}',
          second:
            'score it a second time (worth {points}) less often: in {instead} of 10 games, down from {played}',
        },
      },
      exact: {
        more: {
          first: 'score it (worth {points})',
          second: 'score it a second time (worth {points})',
        },
        less: {
          first: 'not score it (worth {points})',
          second: 'not score it a second time (worth {points})',
        },
      },
    },
    line: 'Then {name} would win, with {points} to Nobunaga’s {nobunaga}.',
  },
  sealed: {
    yours: 'You sealed this move. Your list:',
    theirs: 'This move was sealed, and counts as its player’s own.',
    unseen:
      'You sealed it before you could see this: {picks} The figures are for the position that came of that.',
    perhaps: 'It was sealed in advance, perhaps before the moves ahead of it could be seen.',
  },
  luck: {
    title: 'Luck or choice?',
    about: 'What moved each player’s chance, in percentage points. The parts add up to the whole.',
    inherited: 'The game up to move {n} is inherited, and counts for no one.',
    forked: 'After move {n}',
    yours: 'Your choices',
    start: 'After the deal',
    cards: 'The cards',
    own: 'Own choices',
    orders: 'Orders, stand-in',
    other: '{name}’s choices',
    most: 'most',
    noise: 'Too small to place',
    won: 'Won',
    lost: 'Lost',
  },
} as const
