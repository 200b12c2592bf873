export default {
  madeUpName: '武将',
  home: 'トップへ',
  account: 'アカウント',
  signIn: 'ログイン',
  notFound: 'ページが見つかりません',
  offline: '接続がありません。',
  asOf: '最終更新：{when}',
  incomplete: 'このページの一部を読み込めませんでした。',
  name: {
    title: 'お名前を教えてください',
    label: 'あなたの名前',
    help: '必要なのは名前だけです。後から変更できます。',
    blank: '名前を入力してください。',
  },
} as const
