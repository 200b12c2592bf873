export default {
  title: 'How to play well',
  about:
    'Six habits that win games. A normal bot wins {wins} games in 100 among its own kind. We made it ignore one piece of advice at a time, on the same cards, and counted the wins that it lost.',
  figures:
    'The figures under the market’s cards count only a battle right after this round, with the other hands as they are. Where a habit points another way, it is looking further: to your rivals’ picks, the passing of the lead, or later rounds.',
  link: 'Advice: {title}',
  cost: 'Ignoring it costs {n} wins in 100 games',
  measured: 'Measured on a bot that {bot}. The true cost is likely between {low} and {high}.',
  method:
    'Each figure comes from {games} games of two to five players, with the default options and our card values. The ranges are 95% intervals. The costs overlap, so they do not add up, and yours will differ from a bot’s.',
  practise: 'Practise with puzzles',
  ignored: 'Ignoring the advice',
  heeded: 'Heeding the advice',
  plan: {
    title: 'Collect what is in his plan',
    text: 'Only factions in the invasion plan are attacked, so only they can score. Look at the plan before every pick. A rich card outside it pays nothing until its faction gets there. The board’s figures can still favour one, when he would score it if it were left to him.',
    picture: 'One Takeda is worth more, but only Uesugi is in his plan.',
    ignoring: 'picks without looking at the plan',
  },
  tie: {
    title: 'Get one card ahead of him',
    text: 'Nobunaga wins every tie, except against the leader. Where you are level with him, one more card can both give you the points and take them from him.',
    picture: 'Level with him, you miss second place. One more Mōri, and he does.',
    ignoring: 'passes over the card that would put it ahead of him',
  },
  count: {
    title: 'Count your rivals’ cards',
    text: 'Two places score in the first battle, and three in the second. See who holds what, and race only for places that you can reach. Once yours is safe, leave the card to a rival who can push Nobunaga out.',
    picture: 'A fourth Mōri gains you nothing here. Left to Hideyoshi, it shuts Nobunaga out.',
    ignoring: 'picks without looking at the other hands',
  },
  leader: {
    title: 'Take the lead to win ties',
    text: 'The leader wins every tie, even against Nobunaga, and names the first attack. Taking the leader card costs you no card: you only pick last. Think of it above all in the round before a battle.',
    picture: 'The same cards. With the leader card, the tie is yours.',
    ignoring: 'never takes the leader card',
  },
  starve: {
    title: 'Mind the card you leave him',
    text: 'The last card of each round joins his plan. When you pick last, you choose for both of you: leave him a faction in which he will be outnumbered, or one that pays him little.',
    picture: 'Leave the last Mōri, and he scores. Take it, and you do.',
    ignoring: 'thinks only of its own points when it picks last',
  },
  order: {
    title: 'Attack your ties first',
    text: 'The lead is passed after every attack. While you have it, attack where you need it to win a tie: a clear majority can wait. Then see who would lead next, and which ties they would win.',
    picture: 'Put Mōri off, and the lead may be gone. Attack it now, and the tie is yours.',
    ignoring: 'always attacks what pays it most at once',
  },
} as const
