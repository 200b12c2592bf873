export default {
  title: 'Get my seat back',
  lost: 'Already have a seat at this table?',
  started: 'This game has started, and you can watch. Is one of its seats yours?',
  how: 'Say who you are. Once another player approves, the seat is yours in this browser.',
  iAm: 'I am {name}',
  needsInvite:
    'Open the table’s invitation link to claim your seat. Any player can copy it from the game’s menu.',
  better:
    'Signed in somewhere else, or have a recovery link? Signing in brings back all your games.',
  waiting:
    'You have asked for {seat}’s seat. Tell another player to approve it, and give them your number: {check}.',
  withdraw: 'Withdraw',
  declined: 'Your request for {seat}’s seat was declined.',
  mark: 'Seat request',
  answer: {
    asks: '“{name}” asks for {seat}’s seat from another browser, with the number {check}.',
    yours:
      '“{name}” asks for your seat from another browser, with the number {check}. Decline if that is not you.',
    approve: 'Approve',
    decline: 'Decline',
    sure: 'Ask {seat} whether their number is {check}. Whoever asked will see this seat’s hand and the chat, and play in its place. They get no other game.',
  },
}
