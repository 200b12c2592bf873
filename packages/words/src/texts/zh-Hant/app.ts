export default {
  madeUpName: '武將',
  home: '回首頁',
  account: '帳號',
  signIn: '登入',
  notFound: '找不到頁面',
  offline: '沒有連線。',
  asOf: '最後更新：{when}',
  incomplete: '這個頁面有一部分無法載入。',
  membersOnly: '這是群組成員的頁面，請先登入。',
  chatApp: {
    text: '這是 {app} 的內建瀏覽器。在這裡建立的帳號不會出現在你平常用的瀏覽器，而且很容易遺失。',
    how: '請從「⋯」選單選擇用瀏覽器開啟，或把連結貼到瀏覽器。',
    leave: '用我的瀏覽器開啟',
    copy: '複製連結',
    stay: '留在這裡',
  },
  name: {
    title: '該怎麼稱呼你？',
    label: '你的名字',
    help: '只要名字就能玩，之後也可以更改。',
    blank: '請先輸入名字。',
  },
} as const
