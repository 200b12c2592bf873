export default {
  decided: {
    all: '無論大家怎麼打，勝負都已確定。',
    yours: '勝負已經確定。可以自動替你進攻，其他人也會看到同樣的提議。',
    go: '直接打完',
  },
  picture: {
    open: '圖片',
    title: '結果的圖片',
    save: '儲存',
    failed: '無法取得圖片。請關閉後再試一次。',
  },
} as const
