export default {
  title: 'Learn to play',
  game: 'Guided game',
  basics: 'The game in four pictures',
  practise: 'Practise',
  read: 'Read',
  start: 'Play a guided game',
  promise: 'About five minutes, with no account.',
  rules: 'Full rules',
  restart: 'Start again',
  playForReal: 'Play a real game',
  advised: 'Try this',
  strip: {
    goal: {
      says: 'Six powers defy me. Generals, outshine me if you can!',
      caption:
        'You are Nobunaga’s generals. He collects points too, and you win only by ending with more than he has.',
    },
    round: {
      says: 'Take your pick. What you leave is mine.',
      caption: 'Each round, everyone takes one card. The one left over joins his invasion plan.',
    },
    attack: {
      says: 'We march on Mōri. Who brings the most?',
      caption:
        'Then each faction in the plan is attacked. The two with most of its cards score, and he may be one of them.',
    },
    leader: {
      says: 'A tie is mine… unless you hold the war fan.',
      caption:
        'The leader wins every tie and names the target. After two battles, the scores are compared.',
    },
  },
  lessons: {
    pair: 'I am Hideyoshi. To win, end with more points than Nobunaga. Points come from holding the most cards of a faction. Choose a pair to start your hand.',
    market: 'Now we prepare. Each round we take one card each from this market, the leader first.',
    figures:
      'Under each card is what it would change for you and for him if the battle came after this round, with the top two scoring. Look for the one that gains you most on him.',
    plan: 'The card we left went to his invasion plan, at the top. Only factions in the plan get attacked, so only they score.',
    leader:
      'The gold leader card is on offer. The leader wins every tie, even with Nobunaga, and you still get a card, after the rest of us.',
    leftOver:
      'Mind what you leave him. Each card in his plan makes him stronger in that faction, and he takes scoring places from us.',
    values:
      'A card shows two numbers: what the faction pays the first time you score it, and what it adds if you score it again in the second battle.',
    sealing:
      'With friends you need not wait for us. Tap cards in the order you want them, and Next seals the list. At your turn you get the first one left.',
    battle:
      'The plan is full: to battle! The leader names its factions one at a time, and the two with most cards score.',
    target:
      'You lead, so you name the target. Each shows who would score, and what your lead is worth there. Strike first where it is worth most.',
    scored:
      'Each scorer put one card on their score pile. The small number by your score is how far you are ahead of Nobunaga, or behind.',
    tie: 'That was close!',
    passing: 'Every attack decides who leads next.',
    second:
      'One campaign is over. We keep our hands, his unscored cards return to the plan, and we fill it up again.',
    lastBattle: 'The last battle. This time the top three score, so he is harder to shut out.',
  },
  choose: 'Your choice. I have marked what I would do, but you are the general.',
  watch: 'Watch what the others take. All our hands are open in this game.',
  watchBattle: 'The leader names the target. Watch who scores.',
  forced: 'You have only one move, so it is made for you.',
  list: 'Your list: best card first',
  sealed: 'Your turn has come, and your sealed list answers for you.',
  won: 'You outscored Nobunaga, and that is the whole game. Now show a friend!',
  lost: 'You did not outscore him this time, as often happens. Start again, and try to leave him cards that two of us can beat.',
} as const
