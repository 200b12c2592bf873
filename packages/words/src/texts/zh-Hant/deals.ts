export default {
  title: '今日牌局',
  another: '每日牌局',
  about:
    '與 {n} 個普通電腦打一局，這裡每個人的座位和牌都一樣。信長一開始就領先 {points} 分。你最後能贏他多少？',
  terms: {
    once: '只有一次機會，不能使用提示、悔棋或代打。',
    until: '在{time} 之前打完才算數。',
    over: '全世界都已過完這一天，這局不再算數。',
    after: '打完就能看到大家的成績。和你同群組或對局過的人會看到你的名字和對局。',
  },
  play: '開始這副牌局',
  goOn: '繼續你的對局',
  review: '覆盤你的對局',
  state: {
    open: '每個人的牌都一樣，只有一次機會。',
    playing: '你已經開始了。打完就能看到大家的成績。',
    cancelled: '你取消了對局，沒有第二次機會。',
    finished: '你與信長的分差：{margin}',
    late: '你的分差是 {margin}，但太晚打完，不算數。',
  },
  streak: '連續 {n} 天',
  friends: {
    title: '認識的人',
    you: '你',
    none: '和你同群組或對局過的人打完後，會出現在這裡。',
  },
  strong: { name: '高強電腦', playing: '還在打…' },
  everyone: {
    title: '所有人',
    first: '目前只有你打完。',
    place: '你在 {n} 人中排第 {place}。',
    count: '已有 {n} 人打完。',
    margin: '分差',
    players: '人數',
    range: '{from} 至 {to}',
  },
  luck: '運氣仍有影響：正確的選擇，也可能因為後面的牌而得到壞結果。',
  share: {
    button: '分享成績',
    copy: '複製成績',
    line: 'NOBUNAGA {date} 的牌局：我與信長的分差是 {margin}。你呢？',
  },
} as const
