export default {
  title: '侍奉信長，更要勝過信長。',
  pitch:
    '2 到 5 位武將的卡牌遊戲。對手是主君，大家多半一起贏、一起輸。可以二十分鐘玩完，也可以分幾天慢慢玩。',
  welcome: '歡迎，{name}',
  claimant: '另一個帳號：{name}',
  places: { title: '主選單', play: '對局', learn: '學習', groups: '群組', me: '我的' },
  turns: {
    play: '處理輪到你的 {n} 場對局',
    next: '下一場',
    done: '都完成了',
    none: '沒有對局在等你。',
    bots: '只剩電腦在等你。',
  },
  today: '今天',
  withBox: '用實體卡牌玩',
  playNow: '立刻與電腦對局',
  openTable: '開一桌',
  friends: '想和朋友玩：開一桌，再把連結傳給他們。',
  mine: '我的對局',
  none: '沒有進行中的對局。為朋友開一桌，或與電腦對局吧。',
  more: '顯示更多',
  credit:
    '《信長》由 Mito Sazuki 設計，Grimpeur 於 2010 年出版。本站為非官方的同好作品，美術皆為自行繪製。',
  links: {
    title: '認識這款遊戲',
    learn: {
      title: '學習玩法',
      text: '約五分鐘的教學對局。',
    },
    rules: {
      title: '規則',
      text: '完整規則，附圖解。',
    },
    advice: { title: '致勝訣竅', text: '六項訣竅，以及各自的效果。' },
    puzzles: { title: '殘局謎題', text: '只有一步能贏。可依主題或你的程度練習。' },
    programs: { title: '程式排行榜', text: '各程式對上電腦的成績，以及如何參加。' },
    ladder: { title: '闖關', text: '與電腦對局的十桌，一桌比一桌難。' },
    score: {
      title: '實體對局計分',
      text: '用實體卡牌玩，結束後再覆盤。',
    },
    import: {
      title: '匯入對局',
      text: '用文字或 JSON 的對局紀錄來覆盤。',
    },
    sample: {
      title: '看一場覆盤',
      text: '信長險勝。究竟輸在哪一步？',
    },
  },
  phase: {
    opening: '開局',
    preparation1: '第一次侵略準備',
    battle1: '第一次合戰',
    preparation2: '第二次侵略準備',
    battle2: '第二次合戰',
  },
  season: '賽季對局',
  asked: {
    move: {
      opening: '輪到你：拿一組牌',
      preparation: '輪到你：拿一張牌',
      battle: '輪到你：指定進攻的勢力',
    },
    choice: {
      opening: '等你選擇：列出想要的一組牌',
      preparation: '等你選擇：列出想要的牌',
      battle: '等你選擇：列出要進攻的勢力',
    },
  },
  row: { offer: '場上的牌', forecast: '若現在合戰', score: '分數' },
  state: {
    unseen: '觀看最後的合戰',
    turn: '輪到{name}',
    away: '代打中',
    paused: '已暫停',
    won: '你贏了',
    lost: '你輸了',
    cancelled: '已取消',
  },
  ended: '最近結束的對局',
} as const
