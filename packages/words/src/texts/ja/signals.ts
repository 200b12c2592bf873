export default {
  title: '合図',
  help: '家紋をタップして合図します。このラウンドの間は全員に見えますが、従う義務はありません。',
  card: {
    says: {
      want: 'これが欲しい',
      leave: '信長に残して',
      keep: '信長に渡さないで',
    },
    of: {
      want: '{card}が欲しい',
      leave: '{card}は信長に残して',
      keep: '{card}は信長に渡さないで',
    },
  },
  target: {
    says: {
      want: '自分で攻めたい',
      leave: '後回しにして',
      keep: '信長に得点させないで',
    },
    of: {
      want: '{card}は自分で攻めたい',
      leave: '{card}は後回しにして',
      keep: '{card}で信長に得点させないで',
    },
  },
  line: '{names}「{words}」',
  show: '全員に公開',
  list: '{name}の封じたリスト：{list}',
  after: '{card}（{cards}の後）',
  atFirst: '{card}（最初の攻撃なら）',
  gonePair: 'もうないペア',
  before: 'この手の前の合図：{signals}',
  heeded: 'この手は{names}の合図に応えました。',
  unheeded: 'この手は{names}の合図に反しました。',
  more: 'カードにはほかに合図が{n}件あります。',
} as const
