export default {
  publish: '公開這個賽季',
  publishText:
    '任何知道網址的人都能看到群組名稱和排名，並申請加入。你的名字會顯示。其他人在同意顯示名字前會列為「成員」。對局要所有玩家都同意才會顯示。',
  unpublish: '改為不公開',
  unpublishText: '公開網址將失效。留有對局網址的人仍可觀看該局。',
  isPublic: '這個賽季已公開',
  look: '查看公開頁面',
  copy: '複製網址',
  showName: '顯示我的名字',
  showHelp: '關閉時，你會顯示為「成員」，你的對局也不會列出。',
  hideName: '不顯示我的名字',
  told: '第 {n} 季已公開',
  toldText:
    '任何知道網址的人都能看到排名。除非你選擇顯示名字，否則只會顯示為「成員」。顯示後，你和其他同意者的對局也會列出，但不含聊天內容。',
  requests: '加入申請',
  requestsHelp: '新成員能閱讀群組聊天，包括以前的訊息。',
  letIn: '同意',
  decline: '婉拒',
  about: '在這裡玩紙牌遊戲 NOBUNAGA 的群組，共 {n} 人。',
  unnamed: '成員',
  withheld: '有 {n} 局因為部分玩家未顯示名字而不列出。',
  ask: '申請加入',
  signUp: {
    invitation:
      '這個伺服器採邀請制。想加入的話，請向成員索取群組連結。如果你已有帳號，登入後就能申請加入。',
    closed: '這個伺服器不開放新玩家加入。如果你已有帳號，登入後就能申請加入。',
  },
  asked: '已送出申請。管理員同意後，這個群組會出現在「群組」中。',
  declined: '管理員婉拒了你的申請。',
  withdraw: '撤回申請',
  toGroup: '開啟群組',
} as const
