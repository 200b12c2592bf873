export default {
  use: '使用實體遊戲上印的數值',
  ours: '只有足利幕府的分數來自正式出版的遊戲，其他分數與所有張數都是本專案自訂的。',
  own: '這是開桌的人輸入的，本桌專用的分數與張數。',
  faction: '勢力',
  count: '張數',
  first: '第一張',
  second: '第二張',
  box: '{faction}：{field}',
  outOfRange: '「{name}」必須是 {min} 到 {max} 的整數。',
  tooFew: '{players} 人遊戲的牌庫需要 {needed} 張牌，目前只有 {cards} 張。',
  kept: '數值會保存下來，用在你開的牌桌；有帳號時會存在帳號裡。',
  reset: '改回本專案的數值',
} as const
