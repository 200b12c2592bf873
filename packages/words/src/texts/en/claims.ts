export default {
  title: 'I lost my sign-in',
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
    waits: 'Your key is approved, but does not work yet.',
    works: 'You play for {seat} with a second key. The seat and its result stay with that account.',
  },
  waitsFor: {
    absence: '{seat}’s account must go unseen for 24 hours.',
    holiday: '{seat}’s holiday must have been over for 24 hours.',
    silence: 'The table must have waited for {seat} for 24 hours.',
    turn: 'The table must wait for {seat} for 24 hours, and it is not their turn yet.',
    deadline: '{seat} must first miss a deadline.',
    'stand-in': '{seat} has left the seat to the stand-in, and no key works while it plays.',
  },
  earliest: 'At the earliest: {when}.',
  over: {
    declined: 'Your request for {seat}’s seat was declined.',
    withdrawn: 'You have given up your key to {seat}’s seat.',
    revoked: 'A player at this table has ended your key to {seat}’s seat.',
    returned: '{seat} has been here, so your key has ended.',
    replaced: 'A newer key to {seat}’s seat has replaced yours.',
  },
  home: {
    asked: 'Your request for a seat waits for approval. Your number is {check}.',
    waits: 'Your key to a seat is approved, but does not work yet.',
    works: 'You play one game with a second key.',
    apart:
      'The account that holds the seat is not back: its other games and its groups are not here.',
    open: 'Open the game',
  },
  answer: {
    asks: '“{name}” asks for a second key to {seat}’s seat, with the number {check}. Approvals: {approvals} of {needs}.',
    yours:
      '“{name}” asks for a second key to your seat, with the number {check}. Decline it. If that is you, sign in there with a code from your account page.',
    approved: 'You have approved a second key to {seat}’s seat. One more player must approve it.',
    waits: 'A second key to {seat}’s seat is approved, but does not work yet.',
    works: 'Someone plays for {seat} with a second key, until {seat} is back.',
    approve: 'Approve',
    decline: 'Decline',
    end: 'End the key',
    endSure:
      'Whoever has the key can then no longer play for {seat}. A new one needs approving again.',
    sure: 'Ask {seat} whether their number is {check}. Once the key works, whoever asked sees this seat’s hand and the chat, and moves for it. The seat and its result stay {seat}’s.',
    unrated:
      'You alone approve. So if the key moves, this game counts for no rating, and neither as your win nor as {seat}’s loss.',
  },
} as const
