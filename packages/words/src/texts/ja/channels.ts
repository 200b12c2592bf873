export default {
  what: '手番ごとに1回と、時間切れの前、対局の開始と結果、招待、シーズンの動き、グループへの参加申請をお知らせします。',
  states: { on: 'オン', off: 'オフ', unconfirmed: '未確認', failing: '送信失敗' },
  test: 'テスト送信',
  sent: 'テストを送信しました。',
  handedOver:
    'Teamsはテストを受け取りましたが、投稿されたかどうかは返しません。チャンネルを確認してください。',
  remove: '削除',
  lastFailure: '最後の失敗（{when}）：{cause}',
  causes: {
    'forbidden-address': '公開されたアドレスではありません',
    unreachable: '接続できませんでした',
    timeout: '時間内に応答がありませんでした',
    redirect: '別のアドレスへ転送されています',
    rejected: '受信側に拒否されました',
    certificate: 'サーバーの証明書を信頼できません',
    tls: '暗号化（TLS）の方式が合いません',
    'no-greeting': 'メールサーバーが応答しません。最初からTLSが必要なのかもしれません',
    gone: 'このWebhookはもう存在しません',
    forum: 'フォーラムチャンネルにはスレッドの指定が必要です',
  },
  cures: {
    gone: 'ここにはもう送信しません。削除して、新しいWebhookを貼ってください。',
    forum:
      'いったん削除し、末尾に ?thread_id= と投稿のIDを付けて貼り直してください。テキストチャンネルのWebhookも使えます。',
    relay: 'サイトの運営者がSMTP_URLを確認する必要があります。',
  },
  push: {
    title: 'プッシュ通知',
    turnOn: 'この端末でオンにする',
    here: 'この端末',
    elsewhere: '別の端末',
    blocked:
      'このブラウザは通知をブロックしています。サイトの設定で許可してから、再読み込みしてください。',
    refused:
      'プッシュ通知をオンにできませんでした。プライベートウィンドウやチャットアプリ内のブラウザでは使えません。',
    install: {
      why: 'iPhoneやiPadでは、ホーム画面に追加するとプッシュ通知を使えます。',
      add: 'Safariで「共有」から「ホーム画面に追加」を選びます。',
      signIn: 'ホーム画面から開きます。ログインしていなければ、コードでログインします。',
      turnOn: 'アプリで「通知」を開き、プッシュ通知をオンにします。',
      code: 'ログイン用のコードを出す',
    },
  },
  email: {
    title: 'メール',
    label: 'メールアドレス',
    help: 'どの端末からでもログインできるようになります。ほかの人には見えません。',
    check: 'まもなくリンクがメールで届きます。開いてアドレスを確認してください。',
    notSent: 'このアドレスにはリンクを送れませんでした。',
    again: 'もう一度送る',
    switch: 'メールで通知する',
    switchHelp: 'オフでもログインには使えます。',
    change: '別のアドレスにする',
  },
  webhook: {
    format: 'サービス',
    formats: {
      json: 'その他のプログラム（JSON）',
      discord: 'Discord',
      slack: 'Slack',
      mattermost: 'Mattermost',
      ntfy: 'ntfy',
      'google-chat': 'Google Chat',
      teams: 'Microsoft Teams',
    },
    own: {
      title: 'チャットアプリ・Webhook',
      label: '自分のWebhookのアドレス',
      help: 'すべての対局について、自分宛ての通知がDiscord、Slack、ntfyなどに届きます。',
    },
    group: {
      title: 'グループの全卓のチャンネル',
      label: 'グループのWebhookのアドレス',
      help: 'DiscordやSlackのWebhookを貼ると、すべての卓の手番と結果が投稿されます。',
    },
    table: {
      title: '卓全体のチャンネル',
      label: '卓のWebhookのアドレス',
      help: '仲間のDiscordやSlackのWebhookを貼ると、誰の番かが投稿されます。',
    },
  },
  signIn: {
    title: 'メールでログイン',
    help: 'ここで確認済みのアドレスを入力してください。',
    button: 'リンクを送る',
    sent: '{email}が確認済みなら、まもなくリンクが届きます。',
  },
  confirm: {
    title: 'メールアドレスの確認',
    text: '{email}をプレイヤー「{name}」のアドレスにしますか？ご本人の場合だけ確認してください。',
    button: '確認する',
    done: '確認しました。通知とログイン用のリンクはこのアドレスに届きます。',
    doneOff:
      'このアドレスは確認済みで、ログインに使えます。通知は停止中です。アカウントのページで再開できます。',
  },
  unsubscribe: {
    title: 'メールの配信停止',
    text: 'このアドレスへの通知を止めます。ログインには引き続き使えます。',
    button: '配信を止める',
    done: '配信を止めました。アカウントのページで再開できます。',
  },
} as const
