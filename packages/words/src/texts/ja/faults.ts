export default {
  at: '{place}：{cause}',
  move: '{n}手目',
  line: '{n}行目',
  column: '{n}文字目',
  empty: '中身が空です。',
  encoding:
    'UTF-8のテキストでも、BOM付きUTF-16のテキストでもありません。UTF-8で保存し直してください。',
  syntax:
    '正しいJSONではありません。カンマ、引用符、括弧の抜けや、途中で切れていないかを確認してください。',
  'too-deep': '括弧の入れ子が{n}段を超えています。',
  'too-many-values': '値が{n}個を超えており、棋譜としては多すぎます。',
  'too-large': '{n} kBを超えており、棋譜としては大きすぎます。',
  missing: 'この項目がありません。',
  twice: 'この項目が、異なる値で2回書かれています。',
  newer: 'この棋譜には、より新しいバージョンのNOBUNAGAが必要です。',
  'not-a': {
    object: '波括弧で囲んだオブジェクトにしてください。',
    list: '角括弧で囲んだリストにしてください。',
    instant: '2025-06-21T09:30:00Z のような日時にしてください。',
    name: '名前は1行で、1〜{n}文字にしてください。',
  },
  'not-one-of': '{given} は使えません。使えるのは {allowed} です。',
  'not-whole': '{given} は整数ではありません。',
  'out-of-range': '{min}から{max}の範囲にしてください。',
  'player-count': 'プレイヤーは{min}〜{max}人です。',
  misspelt: 'そのようなオプションはありません。{meant} と書いてください。',
  'no-such-leader': '席{seat}はありません。席は0から数えます。',
  'too-few-cards': 'この枚数では山札が{cards}枚ですが、{needed}枚必要です。',
  'too-many-copies': '山札に{faction}が{found}枚ありますが、この対局では{allowed}枚までです。',
  'deck-exhausted': '山札のカードが足りず、先へ進めません。',
  'after-the-end': 'すでに終局しています。',
  'out-of-turn': 'ここは席{turn}の手番です。指せる手：{legal}',
  'illegal-move': '席{turn}はこの手を指せません。指せる手：{legal}',
  'forced-left-out':
    'ここでは選択肢が1つの手（{forced}）が省かれていますが、ほかでは書かれています。すべて書くか、すべて省いてください。',
  'forced-unclear':
    '選択肢が1つの手なのか、その次の手なのか判別できません。各手に seat を付けてください。',
  'no-players':
    'JSONでもテキスト棋譜でもありません。テキスト棋譜には「プレイヤー：愛子、健」のような行が必要です。',
  'too-long': '{n}文字または{lines}行を超えており、棋譜としては長すぎます。',
  'market-needed':
    'この手のあと、次の場札がめくられます。その行を加えるか、この手を省いてください。',
  'line-twice': '同じ種類の行がすでにあります。',
  'option-twice': '「{given}」が2回書かれています。',
  'two-readings':
    'プレイヤー名ともカード名とも読める語があります。この行では名前を省いてください。',
  unfit: '「{given}」は使えません。ここに書けるもの：{fits}',
  unlabelled:
    '「{given}」には見出しがありません。上の行につなげるか、コメントなら先頭に # を付けるか、「プレイヤー：」「筆頭：」「ルール：」「カード：」「初期手札：」「ラウンド：」「合戦：」「山札：」のどれかで始めてください。',
  ambiguous: '「{given}」では1つに決まりません。ここに書けるもの：{fits}',
  'no-value': '「{given}」には値が必要です。ここに書けるもの：{fits}',
  'unfit-pick': '{player}は「{given}」を選べません。ここに書けるもの：{fits}',
  'wrong-player': 'ここは{given}ではなく{player}の手番です。{player}が選べるもの：{fits}',
  'line-short': '{player}が選ぶ前に行が終わっています。ここに書けるもの：{fits}',
  'line-over':
    'この行の最後の手のあとに「{given}」があります。コメントなら前に # を付けてください。',
  'card-numbers': '「{given}」には、10 × 6+1 のように枚数と2つの点数が必要です。',
  'card-count': 'ここでめくるカードは{found}枚ではなく{needed}枚です。',
  'wrong-line': {
    opening: 'ここには「初期手札：」の行が入ります。',
    round: 'ここには「ラウンド：」の行が入ります。',
    battle: 'ここには「合戦：」の行が入ります。',
  },
} as const
