export default {
  about:
    'Each program is ranked by its latest {games} games against two Normal bots, each on a fresh deal. Only the top general wins, and an unfinished game is a loss.',
  player: 'Player',
  games: 'Games',
  won: 'Won',
  level: 'Our bot: {level}',
  ranked: 'Ranking',
  unranked: 'Fewer than {games} games',
  none: 'No program has played {games} games yet.',
  intervals:
    'The range is a 95% interval. Where two overlap much, the order may be luck. Our bots were measured beforehand, on the same terms.',
  enter: 'To enter, a program marks its account and starts trials.',
  api: 'See the API',
} as const
