export default {
  title: '通知',
  ask: {
    text: 'あなたの番になったら、どうお知らせしますか？',
    moved: 'サイトのアドレスが変わりました。プッシュ通知をもう一度オンにしてください。',
    ended: 'プッシュ通知が届かなくなりました。もう一度オンにしてください。',
    yes: '方法を選ぶ',
    no: '不要です',
  },
  table: {
    everyone: '全員に通知が届きます。',
    unreachable: '{names}には通知が届きません。',
    onlyGroup: '{names}にはグループのチャンネルでのみ届きます。',
    onlyHooked: '{names}には卓のチャンネルからだけ届きます。',
    failing: '卓のチャンネルへの送信に失敗しています。',
    mark: '通知が届きません',
  },
} as const
