export default {
  madeUpName: '武將',
  home: '回首頁',
  account: '帳號',
  signIn: '登入',
  notFound: '找不到頁面',
  offline: '沒有連線。',
  asOf: '最後更新：{when}',
  incomplete: '這個頁面有一部分無法載入。',
  name: {
    title: '該怎麼稱呼你？',
    label: '你的名字',
    help: '只要名字就能玩，之後也可以更改。',
    blank: '請先輸入名字。',
  },
} as const
