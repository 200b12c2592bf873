export default {
  title: {
    turn: 'あなたの番です',
    theirTurn: '{name}の番です',
    choice: 'あなたの選択を待っています',
    theirChoice: '{name}の選択を待っています',
    deadline: '持ち時間が残りわずかです',
    theirDeadline: '{name}の持ち時間が残りわずかです',
    start: '対局が始まりました',
    result: '最後の合戦が終わりました',
    cancelled: '対局は中止されました',
    claim: '{name}の席に戻りたい人がいます',
    ownClaim: 'あなたの席を申請している人がいます',
    key: 'あなたの席の合鍵が渡されました',
    cancelRequest: '対局中止の提案があります',
    standIn: 'あなたの席は代打ちになりました',
    removed: '卓から外されました',
    declined: '{names}が招待を辞退しました',
    paused: '対局は一時停止中です',
    test: 'テスト通知です',
  },
  subject: '{title} · {names}とのノブナガ',
  plainSubject: '{title} · ノブナガ',

  begun: '対局が始まりました。{names}が信長に挑みます。',
  attacked: '{name}が{faction}を攻めました：{scorers}。',
  points: '{name} +{points}',
  battle: '合戦が始まりました。',
  preparation: '第二次侵略準備が始まりました。',
  standIn: '{name}の代打ち',
  task: {
    opening: '次は{name}が2枚組を取ります。',
    preparation: '次は{name}がカードを取ります。',
    battle: '次は{name}が攻める勢力を選びます。',
  },
  yourTask: {
    opening: '2枚組を取ってください：{cards}。',
    preparation: '取れるカード：{cards}。',
    battle: '攻める勢力を選んでください：{cards}。',
  },
  yourChoice: {
    opening: '2枚組のリストを封じてください：{cards}。',
    preparation: 'リストを封じてください。取れるカード：{cards}。',
    battle: '筆頭が回ってくるかもしれません。攻める勢力のリストを封じてください：{cards}。',
  },
  theirChoice: {
    opening: '{name}が2枚組を選ぶのを待っています：{cards}。',
    preparation: '{name}がカードを選ぶのを待っています。取れるカード：{cards}。',
    battle: '{name}が攻める勢力を選ぶのを待っています：{cards}。',
  },
  leaderCard: '筆頭カード',
  timeLeft: '残り{time}です。過ぎるとボットがこの一手を代打ちします。',
  roundTimeLeft:
    'このラウンドの残りは{time}です。過ぎると、選んでいない人の手はボットが代打ちします。',
  unread: '卓のチャットに未読のメッセージが{n}件あります。',
  watch: '対局を開くと、合戦の様子と勝敗を見られます。',
  claim: 'ログインできなくなった{name}だと名乗っています。本人だと確かめてから承認してください。',
  ownClaim:
    'ログインできなくなったあなただと名乗っています。心当たりがなければ、対局を開いて却下してください。',
  key: '卓が合鍵を承認しました。あなたが24時間現れないと、合鍵で代わりに指せるようになります。ログインした状態でアプリを開けば、合鍵は無効になります。',
  cancelRequest:
    '{names}が対局の中止を提案しています。対局を開いて、同意するか断るかを選んでください。',
  missed: {
    turns: '{n}回続けて時間切れになりました。',
    rounds: '{n}ラウンド続けて時間切れになりました。',
  },
  paused: '誰も指しておらず、時計も止まっています。誰かが対局を開いて席に戻ると再開します。',
  silent: '長いあいだ応答がありませんでした。',
  comeBack: '対局を開いて席に戻るまで、ボットが代打ちします。',
  removed: '対局が始まる前に、卓主があなたの席を空けました。',
  declined: '卓を開いて、ほかの人を招待するか、ボットを加えてください。',
  tableCancelled: '対局が始まる前に卓が閉じられました。',
  test: '通知はここに届きます。',

  invitation: {
    title: '{name}からの招待',
    rematch: '{name}から再戦の誘い',
    turns: '{n}人、1手{time}。',
    rounds: '{n}人、1ラウンド{time}。',
    noClock: '{n}人、時間制限なし。',
    yours: 'あなたの席が確保されています。卓を開いて、参加するか辞退してください。',
    theirs: '{names}の返事を待っています。',
    again: 'もう一局なら、そのページの「再戦」で全員を招待できます。',
  },

  season: {
    begun: '{group}のシーズン{n}が始まりました',
    over: '{group}のシーズン{n}が終わりました',
    plan: '1人{games}局です。卓は自動で始まります。',
    maySitOut: '休む場合は、グループのページで設定できます。',
    mayJoin: 'あなたは不参加ですが、グループのページから参加できます。',
    champion: '優勝は{names}です。',
    champions: '{names}が同率優勝です。',
    place: '{place}位 {name}：{played}局{wins}勝、点差{margin}',
  },

  club: {
    public: '{group}のシーズン{n}が公開されました',
    unnamed:
      'アドレスを知っている人は誰でも順位表を見られます。グループのページで表示を選ばない限り、あなたの名前と対局は載りません。',
    asks: '{n}人が{group}への参加を申請しています',
    answer: 'グループのページで、承認するか断るかを選べます。',
    member: {
      title: '{group}のメンバーになりました',
      text: '管理者が申請を承認しました。',
    },
    declined: {
      title: '{group}への参加申請は断られました',
      text: '自分でグループを作ることもできます。',
    },
  },

  report: {
    title: '未対応の通報が{n}件あります',
    text: 'このサーバーのモデレーターにお知らせしています。',
  },

  mail: {
    move: '手を指す',
    open: '対局を開く',
    watch: '最後の合戦を見る',
    home: 'ノブナガを開く',
    signsIn: 'このリンクからはログインできます。このメールは転送しないでください。',
    unsubscribe: 'メールの配信を止める',
    confirm: 'メールアドレスを確認する',
    confirmText:
      'プレイヤー「{name}」が、このアドレスで通知とログイン用のリンクを受け取ろうとしています。リンクは{time}有効です。',
    signIn: '{name}としてログイン',
    signInText: 'ログイン用のリンクです。{time}以内に1回だけ使えます。',
    notYou: '心当たりがなければ、このメールは無視してください。',
  },
} as const
