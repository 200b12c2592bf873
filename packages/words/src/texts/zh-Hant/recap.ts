export default {
  replay: '重播這幾步',
  leaderCard: '筆頭卡',
  wishes: { 1: '第一', 2: '第二', 3: '第三', 4: '第四', 5: '第五', 6: '第六' },
  got: {
    wish: '你拿到了{cards}，是你的{place}志願。',
    sealed: '你拿到了封存的{cards}。',
    forced: '沒有別的可選，你拿到了{cards}。',
    order: '你的預先指令拿了{cards}。',
    standIn: '代打依你的委託拿了{cards}。',
    bot: '代打替你拿了{cards}。',
    clock: '時間到了，代打替你拿了{cards}。',
  },
  led: {
    sealed: '你照封存的計畫進攻了{cards}。',
    order: '你的預先指令進攻了{cards}。',
    bot: '代打替你進攻了{cards}。',
    clock: '時間到了，代打替你進攻了{cards}。',
  },
  attacked: '{cards}遭到進攻。',
  planned: '信長的侵攻預定多了{cards}。',
  turn: {
    opening: '現在請拿一組牌。',
    preparation: '現在請拿一張牌。',
    battle: '現在請指定進攻的勢力。',
  },
  seal: {
    opening: '現在請封存想要的一組牌。',
    preparation: '現在請封存這一輪的志願。',
    battle: '現在請封存輪到你當筆頭時要進攻的勢力。',
  },
  waiting: '目前沒有你要做的事，正在等{names}。',
  nothing: '目前沒有你要做的事。',
}
