export default {
  title: '等級分',
  about:
    '依成員之間的對局計算。「勝過信長」只看自己的勝負，不看名次；「第一武將」則看名次。選擇一位成員，可查看走勢與對戰紀錄。',
  provisional: '暫定',
  sure: '{n} 局之後，等級分為 {rating}。',
  unsure: '{n} 局之後，等級分為 {rating}。對局還不夠多，所以是暫定的。',
  notYet: '尚未計分',
  unrated: '還沒有計分的對局。',
  graph: {
    label: '等級分在 {n} 局中從 {from} 變為 {to}',
    caption: '自{since}起每一局的走勢。色帶表示等級分的不確定程度。',
  },
  versus: {
    title: '對戰紀錄',
    with: '對戰紀錄的對手',
    you: '你',
    none: '還沒有列入統計的同桌對局。',
    games: '同桌 {n} 局',
    bothWon: '兩人都獲勝 {n} 局',
    asRivals: '只比較「第一武將」{n} 局的分數',
    ties: '同分 {n} 局',
    lead: '{name}平均多 {n} 分',
    ahead: '名次較前',
    won: '勝場',
  },
  uncounted: { hinted: '用過提示：不列入統計', fork: '接續的對局：不列入統計' },
  standIn: '{names}的座位主要由代打進行',
} as const
