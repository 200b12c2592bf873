export default {
  title: 'Not sent.',
  doubt: 'Not confirmed.',
  move: 'Your choice: {move}.',
  askMe: 'You want to be asked at your turn.',
  standIn: {
    round: 'You want the stand-in to pick in this round.',
    battle: 'You want the stand-in to pick until the battle.',
  },
  earlier: 'Until this arrives, what you sealed before can be played.',
  how: 'It goes out once this app is open with a connection.',
  checking: 'It may have arrived. That is checked once this app is open with a connection.',
  due: {
    by: 'It is due by {when}.',
    past: 'It was due by {when}, and may come too late.',
    round: 'It is good while this round lasts.',
    never: 'No clock is running.',
    first: 'Next deadline: {when}.',
  },
  discard: 'Discard',
  mark: { kept: 'Not sent', doubt: 'Not confirmed' },
  count:
    '1 choice waits on this device. To send it, have this app open with a connection. | {n} choices wait on this device. To send them, have this app open with a connection.',
  sent: '1 choice has now been sent. | {n} choices have now been sent.',
  stranded: 'This browser’s sign-in ended with choices unsent. Sign in again to send them.',
  unplayed: 'The choice that waited on this device was not played.',
  why: {
    round: 'Its round was over when it arrived.',
    moved: 'That move had already been made, on another device or by the stand-in.',
    turn: 'You had no turn left in that round when it arrived.',
  },
  lost: {
    all: 'Signing out throws away what has not been sent: {things}.',
    choices: '1 choice in a game | {n} choices in games',
    answers: '1 answer to a puzzle | {n} answers to puzzles',
    notes: '1 note | {n} notes',
    sheets: '1 score sheet | {n} score sheets',
  },
} as const
