export default {
  title: '信長に仕え、信長を超えよ。',
  pitch:
    '2〜5人の武将で遊ぶカードゲーム。相手は主君で、勝つも負けるもたいてい一緒です。20分で一気に遊ぶことも、数日かけて遊ぶこともできます。',
  welcome: 'ようこそ、{name}さん',
  claimant: '別アカウント：{name}',
  places: { title: 'メニュー', play: '対局', learn: '学ぶ', groups: 'グループ', me: '自分' },
  turns: {
    play: '自分の番を進める（{n}局）',
    next: '次へ',
    done: '完了',
    none: 'あなたを待つ対局はありません。',
    bots: '待っているのはボットだけです。',
  },
  today: '今日',
  withBox: '実物のカードで',
  playNow: '今すぐボットと対局',
  openTable: '卓を立てる',
  friends: '友だちと遊ぶには、卓を立ててリンクを送ります。',
  mine: '自分の対局',
  none: '進行中の対局はありません。卓を立てるか、ボットと対局しましょう。',
  more: 'もっと見る',
  credit:
    '『ノブナガ』は Mito Sazuki がデザインし、2010年に Grimpeur から発売されたゲームです。本サイトは非公式のファン作品で、絵柄は独自のものです。',
  links: {
    title: 'ゲームを知る',
    learn: {
      title: '遊び方を学ぶ',
      text: '約5分のガイド付き対局。',
    },
    rules: {
      title: 'ルール',
      text: '図解付きの完全なルール。',
    },
    advice: { title: '勝つためのコツ', text: '6つのコツと、その効果。' },
    puzzles: { title: '詰め問題', text: '勝てる手はひとつ。テーマ別にも、レベルに合わせても。' },
    programs: {
      title: 'プログラムの順位表',
      text: 'ボットを相手にしたプログラムの成績と、参加のしかた。',
    },
    ladder: { title: '勝ち抜き戦', text: 'ボットとの10の卓。進むほど手ごわくなります。' },
    score: {
      title: '対面の対局を記録',
      text: '実物のカードで遊び、あとで振り返ります。',
    },
    import: {
      title: '棋譜を取り込む',
      text: 'テキストやJSONの棋譜から対局を振り返ります。',
    },
    sample: {
      title: '感想戦の例を見る',
      text: '信長の辛勝。どこで負けたのでしょう？',
    },
  },
  phase: {
    opening: '序盤',
    preparation1: '1回目の侵略準備',
    battle1: '1回目の合戦',
    preparation2: '2回目の侵略準備',
    battle2: '2回目の合戦',
  },
  season: 'シーズン戦',
  asked: {
    move: {
      opening: 'あなたの番：2枚組を取る',
      preparation: 'あなたの番：カードを取る',
      battle: 'あなたの番：攻める勢力を選ぶ',
    },
    choice: {
      opening: '選択待ち：2枚組のリスト',
      preparation: '選択待ち：カードのリスト',
      battle: '選択待ち：攻める勢力のリスト',
    },
  },
  row: { offer: '場のカード', forecast: 'いま合戦なら', score: '得点' },
  state: {
    unseen: '最後の合戦を見る',
    turn: '{name}の番',
    away: '代打ち中',
    paused: '一時停止中',
    won: '勝ち',
    lost: '負け',
    cancelled: '中止',
  },
  ended: '最近終わった対局',
} as const
