export default {
  title: '信號',
  help: '點家紋來打信號。這一輪所有人都看得到，但不約束任何人。',
  card: {
    says: {
      want: '我想要這張',
      leave: '留給信長',
      keep: '別給信長',
    },
    of: {
      want: '我想要{card}',
      leave: '把{card}留給信長',
      keep: '別把{card}給信長',
    },
  },
  target: {
    says: {
      want: '我想親自進攻',
      leave: '留到後面再打',
      keep: '別讓信長得分',
    },
    of: {
      want: '我想親自進攻{card}',
      leave: '把{card}留到後面再打',
      keep: '別讓信長靠{card}得分',
    },
  },
  line: '{names}：「{words}」',
  show: '向大家公開',
  list: '{name}封存的清單：{list}',
  after: '{card}（在{cards}之後）',
  atFirst: '{card}（若是第一次進攻）',
  gonePair: '已被拿走的一組',
  before: '這一步之前的信號：{signals}',
  heeded: '這一步照{names}說的做了。',
  unheeded: '這一步沒有照{names}說的做。',
  more: '卡上還有 {n} 個信號。',
} as const
