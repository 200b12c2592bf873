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
  },
  swing: {
    choice: '{name} {did}.',
    order: { yours: 'Your standing order', theirs: '{name}’s standing order' },
    standIn: { yours: 'Your stand-in', theirs: '{name}’s stand-in' },
    cards: 'The market turned up {cards}.',
    cardsAfter: 'After move {n}, the market turned up {cards}.',
    harmless: 'That was no mistake for {name}.',
    friends: {
      sank: 'sank {names}',
      hurt: 'hurt {names}',
      helped: 'helped {names}',
      between: ', and ',
      all: 'It {fates}.',
    },
    fell: 'fell from {from} to {to} for {names}',
    rose: 'rose from {from} to {to} for {names}',
    between: ', and ',
    sampled: 'The chance to win {changes}.',
    exact: 'With best play, the chance to win {changes}.',
  },
  unsure: '(uncertain: ±{points} points)',
  did: { take: 'took {cards}', leader: 'took the leader card', attack: 'attacked {cards}' },
  doing: { take: 'Taking {cards}', leader: 'Taking the leader card', attack: 'Attacking {cards}' },
  named: { take: '{cards}', leader: 'the leader card', attack: 'the attack on {cards}' },
  why: {
    own: '{instead} was better.',
    theirs: '{instead} was better for {name}.',
    couldHelp: '{name} could have helped {friend} by choosing {other}.',
    chose: '{name} chose {move} over {other}.',
    likely: ' likely',
    card: {
      plan: 'Nobunaga’s plan',
      takes: 'That gives {to} the {faction} that otherwise{likely} goes to {from}.',
      gives: 'That puts {to} at {n} in {faction}.',
      gone: 'Whoever takes the leader card picks last, and by then that card is{likely} gone.',
      spared: 'That keeps it out of Nobunaga’s plan.',
      leaves: 'That{likely} leaves {faction} for {to}.',
      chooses: 'That pick also leaves {faction} for {to}.',
      offers: 'The move leaves {left} on offer for the others, in place of {taken}.',
      withLead: 'the leader card with {cards}',
      switches: {
        plain: '{name} would then likely take {picks}, instead of {drops}.',
        scores:
          '{name} would then likely take {picks}, to score {points} with it, instead of {drops}.',
        holds: '{name} would then likely take {picks}, to hold {n} of it, instead of {drops}.',
      },
      leftOver: 'One {faction} is{likely} left over, and joins Nobunaga’s plan.',
      goes: 'So one {faction}{likely} goes to {to}, and not to {from}.',
    },
    leader: {
      early: 'It lets {name} win ties, and pick first next round.',
      last: 'It lets {name} win ties, and name the first attack.',
      free: 'The last pick still brings {name} a card, likely {cards}.',
      left: 'The round then likely ends with {name} as leader, instead of {other}.',
    },
    lead: {
      now: 'That lets {name} lead the attack on {faction}. Put off, it is led by {other}.',
      keeps: 'That keeps the lead with {name}.',
      passes: 'That passes the lead to {name}.',
      keepsAtFirst:
        'That keeps the lead with {next} at first, but after {cards} it passes to {name}.',
      passesOn: 'That passes the lead to {next}, and after {cards} it goes on to {name}.',
      so: 'So {faction} is attacked with {name} as leader, instead of {other}.',
      planned:
        'That likely puts {cards} in his plan instead of {other}. The attacks then differ, and so does who gets the lead after each.',
      scorers: 'That changes who scores in the battle, and so how the lead passes.',
      next: '{faction} can then be attacked with {name} as leader, instead of {other}.',
      later: 'After {cards}, {faction} is attacked with {name} as leader, instead of {other}.',
      ends: 'The battle then likely ends with {name} as leader, instead of {other}.',
      sooner: 'Next round that makes {name} number {place} to pick, instead of number {other}.',
      early:
        'The lead wins ties only in the battle, and whoever leads the next round must offer it again. With {other} leading that round, {name} can take it then.',
      offered:
        'Whoever leads a round must offer the leader card, and only the others may take it. So {name} can take it from {other}, and win ties with it.',
    },
    battle: {
      ties: 'Ties depend on who leads, and the tie in {faction} then goes another way.',
      later: 'The gain comes later.',
      rounds:
        'Only the cards that Nobunaga does not score return to his plan, so the next preparation has 1 round instead of {other}. | Only the cards that Nobunaga does not score return to his plan, so the next preparation has {n} rounds instead of {other}.',
    },
    untold: '“Play both out”, in the review, shows where each move leads.',
    rival:
      'Only the top general wins, and the rival to beat here is {names}. | Only the top general wins, and the rivals to beat here are {names}.',
    price: 'That is worth the price: it also pays {pays}.',
    count: '{name} {n}',
    countInstead: '{name} {n} (not {other})',
    standing: {
      afterBattle:
        'After the first battle, cards in {faction} are likely: {counts}. In the second, the top {places} score.',
      kept: 'Cards in {faction} are then: {counts}. Those that do not score stay for the second battle, where the top {places} score.',

      planned: 'Cards in {faction} are then: {counts}. The top {places} score.',
      notYet: 'Cards in {faction} are then: {counts}, for when it joins the plan.',
    },
    unplanned: 'Outside the plan, {faction} is not attacked.',
    tie: {
      leader: 'The tie goes to {name}, as leader.',
      nobunaga: 'The tie goes to Nobunaga.',
      open: 'The last place is tied, so the lead or one more card decides it.',
      byThen: 'The tie goes to {name}, as the leader by then.',
      clockwise: 'The tie goes to {name}, as nearer to the leader’s left.',
    },
    pay: '{name} {points} instead of {other}',
    pays: {
      exact: 'So {faction} pays {pays}.',
      likely: 'So {faction} likely pays {pays}.',
      forecast: 'If the battle came now, {faction} would pay {pays}.',
    },
    way: {
      plan: {
        more: 'In the rounds that follow, {faction} then joins the plan more often.',
        less: 'In the rounds that follow, {faction} then joins the plan less often.',
      },
      tie: {
        more: 'The tie in {faction} then goes to {name} more often.',
        less: 'The tie in {faction} then goes against {name} more often.',
      },
      cards: {
        more: 'The picks that follow then more often bring {name} enough {faction} for a scoring place.',
        less: 'The picks that follow then more often leave {name} outnumbered in {faction}.',
      },
    },
    playedOut: {
      twice: 'A faction can be scored once in each battle.',
      first:
        'By the end, {faction} pays {name} {points} points in about {good} of games, instead of {bad}.',
      second:
        'By the end, a second {faction} pays {name} {points} points in about {good} of games, instead of {bad}.',
    },
    end: {
      won: 'Best play then ends with {points} for {name} and {theirs} for {other}.',
      shared:
        'Best play then ends in a shared win for {names}, with {points} each to Nobunaga’s {nobunaga}.',
    },
    lesson: {
      takeLead: 'Next time, take the leader card when a tie stands between you and points.',
      pickFirst: 'Next time, take the leader card to pick first, when no card on offer is urgent.',
      leadAndCard:
        'Next time, take the leader card when your last pick will still bring a card that you need.',
      cardFirst: 'Next time, take a card that you need before you think of the lead.',
      leadLater: 'Next time, save the leader card for the round before the battle.',
      leaveLead: 'Next time, leave the lead to a player whose ties would help you.',
      ownTie: 'Next time, attack first where you need the lead to win a tie.',
      rivalTie: 'Next time, attack first where the next leader would turn a tie against you.',
      wait: 'Next time, put off an attack whose tie goes better for you under another leader.',
      pass: 'Next time, see who would lead next, and which ties they would win.',
      route:
        'Next time, see who will have the lead after your pick, and which ties they would win.',
      nextRound:
        'Next time, see who will lead the next round after your pick, and when that lets you pick.',
      nextLead:
        'Next time, order the last attacks so that the lead ends with you, or close on your right.',
      leadBack:
        'Next time, let another player end the battle as leader, so that you can take the leader card from them.',
      rounds:
        'Next time, count the cards that will return to his plan: the fewer, the more rounds you get to pick.',
      lure: 'Next time, leave the later players a card that they want, so that one in which you would score is left for his plan.',
      passOn:
        'Next time, find the card that would do most harm in his plan, and leave the later players nothing that they want more.',
      inPlan: 'Next time, prefer a faction that is in his plan.',
      ahead: 'Next time, take the card that puts you ahead of him.',
      race: 'Next time, count the hands, and take the card that wins a scoring place.',
      secure: 'Next time, count the hands, and take the card that gains or guards a scoring place.',
      deny: 'Next time, take the card that your closest rival needs.',
      leaveCard: 'Next time, leave a card to a player who can push out whoever you must beat.',
      keep: 'Next time, take the card that would do most harm in his plan.',
      harmless: 'Next time, work out which card your pick leaves him, and whom it would pay.',
      feed: 'Next time, leave him a faction in which you would score: only his plan is attacked.',
    },
  },
  summary: {
    none: 'No single moment stands out.',
    afterMove: 'After move {n}',
    market: 'New cards came.',
    chance: { yours: 'Your chance: {from} → {to}.', theirs: '{name}’s chance: {from} → {to}.' },
    luck: {
      cost: {
        cards: 'Luck. The cards cost {name} most.',
        moves: 'Choice. {part} cost {name} most.',
      },
      helped: {
        cards: 'Luck. The cards helped {name} most.',
        moves: 'Choice. {part} helped {name} most.',
      },
      nothing: 'Neither luck nor any choice stands out for {name}.',
    },
    more: 'More figures',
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
