export default {
  title: 'Get my seat back',
  lost: 'Already have a seat at this table?',
  started: 'This game has started, and you can watch. Is one of its seats yours?',
  account: {
    title: 'Get my account back',
    lead: 'Any of these brings back your account at once, with all its games:',
    device: 'A code from a device where you are still signed in',
    link: 'Your recovery link, or a link by e-mail if you confirmed an address',
    host: 'A sign-in link from whoever runs this server: ask them for one',
  },
  otherwise: 'If none of these works',
  how: 'Ask the table for a second key, to move and chat in this game only. It works once the table has waited for you in vain, and your account has not been seen for 24 hours.',
  iAm: 'I am {name}',
  needsInvite:
    'Open the table’s invitation link to ask for a second key to your seat. Any player can copy it from the game’s menu.',
  withdraw: 'Withdraw',
  giveUp: 'Give up the key',
  own: {
    asked:
      'You have asked for a key to {seat}’s seat. Tell the other players your number: {check}. Approvals: {approvals} of {needs}.',
    waits:
      'Your key is approved. It works once the table has waited for {seat} in vain, and that account has not been seen for 24 hours, nor been on holiday.',
    works: 'You play for {seat} with a second key. The seat and its result stay with that account.',
  },
  over: {
    declined: 'Your request for {seat}’s seat was declined.',
    withdrawn: 'You have given up your key to {seat}’s seat.',
    returned: '{seat} has been here, so your key has ended.',
    replaced: 'A newer key to {seat}’s seat has replaced yours.',
  },
  home: {
    asked: 'Your request for a seat waits for approval. Your number is {check}.',
    waits: 'Your key to a seat is approved, but does not work yet.',
    open: 'Open the game',
  },
  answer: {
    asks: '“{name}” asks for a second key to {seat}’s seat, with the number {check}. Approvals: {approvals} of {needs}.',
    yours:
      '“{name}” asks for a second key to your seat, with the number {check}. Decline it. If that is you, sign in there with a code from your account page.',
    approved: 'You have approved a second key to {seat}’s seat. One more player must approve it.',
    waits:
      'A second key to {seat}’s seat is approved. It works once the table has waited for them in vain, with no sign of them for 24 hours.',
    works: 'Someone plays for {seat} with a second key, until {seat} is back.',
    approve: 'Approve',
    decline: 'Decline',
    end: 'End the key',
    sure: 'Ask {seat} whether their number is {check}. Once the key works, whoever asked sees this seat’s hand and the chat, and moves for it. The seat and its result stay {seat}’s.',
    unrated: 'As you alone approve, this game counts for no rating if the key moves.',
  },
} as const
