export default {
  until: {
    'next-move': '下次輪到你時，預先指令會執行下列第一個可行的行動：',
    'phase-end': '在這個階段結束前，預先指令會執行下列第一個可行的行動：',
    'game-end': '在對局結束前，預先指令會執行下列第一個可行的行動：',
  },
  upTo: '{move}（直到持有 {n} 張）',
  withdraw: '撤回指令',
  withdrawn: '預先指令已撤回。',
} as const
