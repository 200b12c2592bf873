export default {
  use: '製品版の数値を使う',
  ours: '製品版と同じなのは足利幕府の点数だけです。ほかの点数とすべての枚数は、このプロジェクト独自のものです。',
  own: 'この卓を開いた人が入力した、この卓の点数と枚数です。',
  faction: '勢力',
  count: '枚数',
  first: '1枚目',
  second: '2枚目',
  box: '{faction}：{field}',
  outOfRange: '「{name}」は{min}から{max}までの整数にしてください。',
  tooFew: '{players}人では山札に{needed}枚必要ですが、この枚数では{cards}枚です。',
  kept: '保存され、あなたが開く卓で使われます。アカウントがあれば、アカウントに保存されます。',
  reset: 'このプロジェクトの数値に戻す',
} as const
