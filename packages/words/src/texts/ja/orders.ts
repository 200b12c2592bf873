export default {
  until: {
    'next-move': '次の手番で、事前の指示が次のうち最初に可能な手を指します：',
    'phase-end': 'このフェイズの終わりまで、事前の指示が次のうち最初に可能な手を指します：',
    'game-end': '対局の終わりまで、事前の指示が次のうち最初に可能な手を指します：',
  },
  upTo: '{move}（手札{n}枚まで）',
  withdraw: '指示を取り消す',
  withdrawn: '事前の指示を取り消しました。',
} as const
