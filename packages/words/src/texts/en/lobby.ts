export default {
  title: 'Open tables',
  none: 'No one is looking for players right now. A table that is listed in the lobby shows here.',
  tableOf: "{name}'s table",
  players: '{n} players',
  free: '{n} free seat | {n} free seats',
  invited: 'Invited: {names}',
  open: 'Open the table',
  moreOptions: 'More options',
  you: 'You',
  host: 'Host',
  add: 'Add',
  remove: 'Remove {name}',
  removeText: '{name} is told, and cannot sit down at this table again.',
  removedFrom: 'The host has removed you from a table with {names}.',
  start: 'Start with {n} players',
  leave: 'Leave the table',
  cancel: {
    button: 'Cancel the table',
    text: 'The table closes for everyone, and its invitation stops working.',
  },
  seats: {
    label: 'Players',
    help: 'Bots can fill seats, and you can start with fewer.',
    title: 'Seats',
    free: 'Free seat',
    forkStarts:
      'The game starts when the last seat is filled, and goes on from the position that was chosen.',
    starts:
      'The game starts when the last seat is filled. Seats and the first leader are drawn by lot.',
  },
  pace: { rounds: 'In rounds', turns: 'Turn by turn' },
  clock: {
    label: 'Clock',
    none: 'No clock',
    turns: '{time} a move',
    rounds: '{time} a round',
    help: 'Nobody forfeits: when time runs out, a bot makes that one move.',
    noneHelp: 'After 48 silent hours, the others can hand a seat to a bot.',
  },
  listed: {
    label: 'List in the lobby',
    help: 'Anyone on this site can take a seat.',
  },
  join: {
    title: 'There is a seat for you',
    button: 'Take a seat',
    as: 'Take a seat as {name}',
    watching: 'You are watching. To take a seat, ask a player for the invitation link.',
  },
  share: {
    title: 'Invite your friends',
    link: 'Invitation link',
    help: 'Whoever has this link can take a seat.',
    listed: 'This table is in the lobby too, where anyone can take a seat.',
    copy: 'Copy link',
    button: 'Share',
    qr: 'QR code',
    message: 'Join my game of Nobunaga.',
    localOnly:
      'This link works only on this computer. For friends on your network, start the server again with one of these. Nothing is lost by that.',
  },
  bot: {
    add: 'Add a bot',
    level: 'Level',
    easy: {
      name: 'Easy',
      help: 'A newcomer can beat it.',
    },
    normal: {
      name: 'Normal',
      help: 'Quick and sound.',
    },
    strong: {
      name: 'Strong',
      help: 'Thinks ahead, and plays the last battle perfectly.',
    },
  },
  guest: {
    add: 'Add a player on this device',
    name: 'Their name',
    help: 'You take turns at this screen.',
  },
} as const
