export default {
  label: '進行方式',
  rounds: '大家同時選擇並封存清單，不必排隊等候。',
  turns: '輪到誰才問誰，適合一口氣玩完。',
  when: {
    label: '現在玩，還是分幾天玩？',
    now: '現在',
    days: '分幾天',
  },
  time: { turns: '每步的時間', rounds: '每輪的時間' },
  takes: {
    daily: '如果每人每天來看一次，一局大約 {least} 到 {most}；每天兩次則減半。',
    often: '每人每 {time}都得來看一次，這樣一局大約 {least} 到 {most}。',
    sitting: '大家都得留在牌桌上，一局大約 {minutes} 分鐘。',
    hurried: '大家都得留在牌桌上。若每一步都用滿時間，一局大約 {minutes} 分鐘。',
  },
} as const
