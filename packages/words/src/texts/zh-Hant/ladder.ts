export default {
  title: '闖關',
  about:
    '十張與電腦對局的牌桌，一關比一關難。弱的電腦會把分數讓給信長，有時反而更難。獲勝就能進入下一關，但用過提示、代打或悔棋的對局不算。',
  bots: { easy: '{n} 個簡單電腦', normal: '{n} 個普通電腦', strong: '{n} 個高強電腦' },
  rung: '第 {n} 關',
  done: '第 {n} 關（已通過）',
  at: '第 {n} 關，共 {of} 關：{table}',
  top: '你已通過全部 {of} 關。',
  play: '開始',
  next: '前往第 {n} 關',
  again: '再玩一次第 {n} 關',
  climbed: '你通過了第 {n} 關。',
  last: '你通過了最後一關！',
  helped: '用過提示、代打或悔棋的勝利不算過關。',
} as const
