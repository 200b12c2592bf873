export default {
  about:
    '每個程式依最近 {games} 局排名：對手是兩個「普通」電腦，每局重新洗牌。只有最高分的武將獲勝，沒打完的算輸。',
  player: '玩家',
  games: '局數',
  won: '勝率',
  level: '電腦：{level}',
  ranked: '排名',
  unranked: '未滿 {games} 局',
  none: '還沒有程式打滿 {games} 局。',
  intervals:
    '範圍是 95% 信賴區間。重疊很多時，先後可能只是運氣。電腦的成績是事先以相同條件測得的。',
  enter: '想參加的話，請把帳號標示為程式，再開始排名賽。',
  api: '查看 API',
} as const
