export default {
  title: '通知',
  ask: {
    text: '輪到你的時候，要怎麼通知你？',
    moved: '網站換了網址。請重新開啟推播，才能收到通知。',
    ended: '推播已經失效。請重新開啟，才能收到通知。',
    yes: '選擇方式',
    no: '不用了',
  },
  table: {
    everyone: '每個人都收得到通知。',
    unreachable: '{names}收不到通知。',
    onlyGroup: '{names}只能從群組的頻道收到通知。',
    onlyHooked: '{names}只能從牌桌的頻道得知。',
    failing: '牌桌的頻道傳送失敗。',
    mark: '收不到通知',
  },
} as const
