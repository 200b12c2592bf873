export default {
  replay: 'この間の手を再生する',
  leaderCard: '筆頭カード',
  wishes: { 1: '第1', 2: '第2', 3: '第3', 4: '第4', 5: '第5', 6: '第6' },
  got: {
    wish: '{place}希望の{cards}を取りました。',
    sealed: '封じていた{cards}を取りました。',
    forced: 'ほかに選べず、{cards}を取りました。',
    order: '事前指示で{cards}を取りました。',
    standIn: '頼まれた代打ちが{cards}を取りました。',
    bot: '代打ちが{cards}を取りました。',
    clock: '時間切れのため、代打ちが{cards}を取りました。',
  },
  led: {
    sealed: '封じていたとおり、{cards}を攻めました。',
    order: '事前指示で{cards}を攻めました。',
    bot: '代打ちが{cards}を攻めました。',
    clock: '時間切れのため、代打ちが{cards}を攻めました。',
  },
  attacked: '{cards}が攻められました。',
  planned: '信長の侵攻予定に{cards}が入りました。',
  turn: {
    opening: '2枚組を取ってください。',
    preparation: 'カードを1枚取ってください。',
    battle: '攻める勢力を選んでください。',
  },
  seal: {
    opening: 'ほしい2枚組を封じてください。',
    preparation: 'このラウンドの希望を封じてください。',
    battle: '筆頭が回ってきたときに攻める勢力を封じてください。',
  },
  waiting: '今することはありません。{names}を待っています。',
  nothing: '今することはありません。',
}
