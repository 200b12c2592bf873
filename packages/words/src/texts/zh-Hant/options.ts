export default {
  victory: {
    label: '勝利條件',
    'beat-nobunaga': {
      name: '勝過信長',
      help: '分數高過信長的人都獲勝，所以高手往往變成合作。想要競爭，請選「第一武將」。',
    },
    'top-general': {
      name: '第一武將',
      help: '只有最高分且高過信長的人獲勝：合作變成競爭。',
    },
  },
  hands: {
    label: '手牌',
    hidden: {
      name: '手牌隱藏',
      help: '和實體遊戲一樣。紀錄仍會顯示誰拿了什麼。',
    },
    open: {
      name: '手牌公開',
      help: '不必記牌，適合分幾天進行的對局。',
    },
  },
  secondPreparation: {
    label: '第二次侵略準備',
    term: '完整的第二次侵略準備',
    'top-up': {
      name: '補足',
      help: '進行到信長的侵攻預定補滿為止。',
    },
    full: {
      name: '完整',
      help: '輪數與第一次相同。對局較長，也容易得多。',
    },
  },
  headStart: {
    label: '信長的起始分數',
    term: '信長起始 {n} 分',
    help: '信長一開始就有的分數。這是本站自訂的選項，原版遊戲沒有。',
    steps: { 0: '無', 3: '警覺', 6: '強敵', 9: '霸王', 12: '魔王' },
    other: '其他',
    begins: '信長從 {n} 分開始。',
    wins: '面對 {players} 個普通電腦，他每 100 局約贏 {n} 局。',
    own: '這是本站自訂的選項，原版遊戲沒有。',
  },
  cards: {
    term: '自訂卡牌數值',
  },
} as const
