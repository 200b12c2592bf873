export default {
  title: 'みんなで検討',
  about:
    '進行役の局面と変化、タップした場所が、ついていく人の画面にも出ます。自分で手を進めれば自由に見られ、いつでも戻れます。',
  lead: '進行する',
  takeOver: '進行を代わる',
  stop: '進行をやめる',
  follow: 'ついていく',
  stepAway: '自由に見る',
  point: '指し示す',
  points: '{name}が指しています：{part}',
  join: '参加する',
  guest: 'ゲスト',
  doing: {
    leading: '進行役',
    following: 'ついていっています',
    browsing: '自由に見ています',
    table: '卓にいます',
  },
  status: {
    here: '{names}もいます',
    leading: 'あなたが進行中（{n}人が同行）',
    following: '{name}に同行中',
    browsing: '{name}が進行中',
    otherTab: '別のタブで進行中',
    asked: 'この対局の検討に招待されています。',
    unasked: 'リンクが有効なら、招待した対局者が来ると参加できます。',
    full: 'ゲストか、あなたのタブが多すぎて入れません。',
  },
  guests: {
    about:
      '対局者は感想戦を開くだけで集まれます。ほかの人にはあなたのリンクが必要で、このタブを開いている間だけ使えます。ゲストはコメントを読めません。',
    copy: 'ゲスト用リンクをコピー',
    end: '自分のゲストを退出させる',
  },
  addInLine: 'この変化の{n}手目について卓に伝える',
} as const
