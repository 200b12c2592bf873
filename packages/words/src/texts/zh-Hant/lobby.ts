import type { OptionTexts } from '../options.ts'

export default {
  title: '公開的牌桌',
  none: '目前沒有人在找玩家。公開到大廳的牌桌會顯示在這裡。',
  tableOf: '{name}的牌桌',
  players: '{n} 人',
  free: '還有 {n} 個空位',
  invited: '已邀請：{names}',
  open: '開桌',
  moreOptions: '更多選項',
  you: '你',
  host: '桌主',
  add: '加入',
  remove: '移除{name}',
  removeText: '{name}會收到通知，而且不能再坐回這一桌。',
  removedFrom: '桌主已將你移出{names}所在的那一桌。',
  start: '以 {n} 人開始',
  leave: '離開牌桌',
  cancel: {
    button: '取消牌桌',
    text: '牌桌會對所有人關閉，邀請連結也會失效。',
  },
  seats: {
    label: '人數',
    help: '空位可以由電腦補上，人數不足也能開始。',
    title: '座位',
    free: '空位',
    forkStarts: '坐滿後，對局會從選定的局面繼續。',
    starts: '坐滿後對局就會開始。座位與第一位筆頭玩家由抽籤決定。',
  },
  pace: { rounds: '每輪同時', turns: '依序輪流' },
  clock: {
    label: '時限',
    none: '不限時',
    turns: '每步 {time}',
    rounds: '每輪 {time}',
    help: '不會因超時判負：時間到了，由電腦代走那一步。',
    noneHelp: '若有人 48 小時沒有回應，其他人可以請電腦代打。',
  },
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
  listed: {
    label: '公開到大廳',
    help: '本站的任何人都能入座。',
  },
  join: {
    title: '有你的位子',
    button: '入座',
    as: '以{name}的名字入座',
    watching: '你正在觀戰。想入座，請向玩家索取邀請連結。',
  },
  share: {
    title: '邀請朋友',
    link: '邀請連結',
    help: '拿到這個連結的人都能入座。',
    listed: '這一桌也公開在大廳，任何人都能入座。',
    copy: '複製連結',
    button: '分享',
    qr: 'QR 碼',
    message: '來和我玩一局《信長》。',
    localOnly:
      '這個連結只能在這台電腦上使用。要讓同一網路的朋友加入，請用下列任一指令重新啟動伺服器，資料都會保留。',
  },
  bot: {
    add: '加入電腦',
    level: '強度',
    easy: {
      name: '簡單',
      help: '新手也能贏。',
    },
    normal: {
      name: '普通',
      help: '又快又穩。',
    },
    strong: {
      name: '高強',
      help: '深思熟慮，最後的合戰不會出錯。',
    },
  },
  guest: {
    add: '加入共用這台裝置的玩家',
    name: '對方的名字',
    help: '你們輪流使用這個畫面。',
  },
} satisfies OptionTexts
