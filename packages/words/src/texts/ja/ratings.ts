export default {
  title: 'レーティング',
  about:
    '「信長超え」では自分の勝敗で動き、その人数とルールで信長に勝つのが難しいほど、勝ちは大きく評価されます。「一番手柄」では着順で動きます。メンバーを選ぶと詳細を見られます。',
  provisional: '暫定',
  sure: '{n}局を終えて、レーティングは{rating}です。',
  unsure: '{n}局を終えて、レーティングは{rating}です。対局がまだ少ないため暫定です。',
  notYet: '未評価',
  unrated: 'レーティング対象の対局はまだありません。',
  graph: {
    label: 'レーティングは{n}局で{from}から{to}になりました',
    caption: '{since}以降の1局ごとの推移です。帯はレーティングの不確かさを表します。',
  },
  versus: {
    title: '対戦成績',
    with: '対戦成績の相手',
    you: 'あなた',
    none: '成績に入る同卓の対局はまだありません。',
    games: '同卓{n}局',
    bothWon: '2人とも勝ち{n}局',
    asRivals: '得点の比較は「一番手柄」の{n}局のみ',
    ties: '同点{n}局',
    lead: '{name}が平均{n}点リード',
    ahead: '上回った回数',
    won: '勝ち',
  },
  standInOfSeason: '{names}の席は主に代打ちが指しました：順位表では欠場扱い',
  unwitnessed:
    '{name}の席は承認1人の合鍵で指されました。レーティングの対象外で、本人の負けにも承認者の勝ちにも数えません',
  uncounted: { hinted: 'ヒントあり：戦績の対象外', fork: '途中から再開した対局：戦績の対象外' },
  standIn: '{names}の席は主に代打ちが指しました',
} as const
