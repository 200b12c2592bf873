export default {
  title: {
    turn: 'Your turn',
    theirTurn: '{name}’s turn',
    choice: 'Your choice is awaited',
    theirChoice: 'Waiting for {name}',
    deadline: 'Your time is running out',
    theirDeadline: 'Time is running out for {name}',
    start: 'The game has begun',
    result: 'The last battle is over',
    cancelled: 'The game was cancelled',
    claim: 'Someone asks for {name}’s seat',
    ownClaim: 'Someone asks for your seat',
    key: 'Someone has a key to your seat',
    cancelRequest: 'A request to cancel the game',
    standIn: 'The stand-in has your seat',
    removed: 'You were removed from a table',
    declined: '{names} declined the invitation',
    paused: 'The game is paused',
    test: 'This is a test',
  },
  subject: '{title} · NOBUNAGA with {names}',
  plainSubject: '{title} · NOBUNAGA',

  begun: 'The game has begun: {names} against Nobunaga.',
  attacked: '{name} attacked {faction}: {scorers}.',
  points: '{name} +{points}',
  battle: 'The battle began.',
  preparation: 'The second preparation began.',
  standIn: '{name}’s stand-in',
  task: {
    opening: 'Next, {name} takes a pair of cards.',
    preparation: 'Next, {name} takes a card.',
    battle: 'Next, {name} names a target.',
  },
  yourTask: {
    opening: 'Take a pair of cards: {cards}.',
    preparation: 'On offer: {cards}.',
    battle: 'Name a target: {cards}.',
  },
  yourChoice: {
    opening: 'Seal your list of pairs: {cards}.',
    preparation: 'Seal your list. On offer: {cards}.',
    battle: 'The lead may come to you. Seal your list of targets: {cards}.',
  },
  theirChoice: {
    opening: 'Waiting for {name} to choose among the pairs: {cards}.',
    preparation: 'Waiting for {name} to choose. On offer: {cards}.',
    battle: 'Waiting for {name} to choose among the targets: {cards}.',
  },
  leaderCard: 'the leader card',
  timeLeft: '{time} left, then a bot makes this move.',
  roundTimeLeft: '{time} left in this round. After that, a bot moves for whoever has not chosen.',
  unread: '{n} unread message in the table’s chat. | {n} unread messages in the table’s chat.',
  watch: 'Open the game to watch it, and to see who won.',
  claim:
    'They say that they are {name}, and have lost their sign-in. Approve it only if you know that is true.',
  ownClaim:
    'They say that they are you, and have lost their sign-in. If that is not you, open the game and decline.',
  key: 'The table has approved a second key, which can move for you once there has been no sign of you for 24 hours. Any visit while signed in ends it.',
  cancelRequest: '{names} asked to cancel this game. Open it to agree or decline.',
  missed: {
    turns: 'Your time ran out {n} times in a row.',
    rounds: 'Your time ran out in {n} rounds in a row.',
  },
  paused:
    'No one is playing, and no clock runs. It goes on when a player opens it and takes their seat back.',
  silent: 'The table had waited a long time for you.',
  comeBack: 'A bot plays for you until you open the game and take your seat back.',
  removed: 'The host cleared your seat before the game began.',
  declined: 'Open the table to invite someone else, or add a bot.',
  tableCancelled: 'It closed before the game began.',
  test: 'Notices will reach you here.',

  invitation: {
    title: '{name} invites you',
    rematch: '{name} asks for a rematch',
    turns: '{n} players, {time} a move.',
    rounds: '{n} players, {time} a round.',
    noClock: '{n} players, no clock.',
    yours: 'A seat is held for you. Open the table to accept or decline.',
    theirs: 'Waiting for {names} to accept.',
    again: 'Another game? “Rematch” on that page invites everyone.',
  },

  season: {
    begun: 'Season {n} of {group} has begun',
    over: 'Season {n} of {group} is over',
    plan: 'Games for each member: {games}. The tables start by themselves.',
    maySitOut: 'You can sit it out on the group’s page.',
    mayJoin: 'You are not in it, but can still join on the group’s page.',
    champion: '{names} is the champion.',
    champions: '{names} share the title.',
    place: '{place}. {name}: won {wins} of {played}, margin {margin}',
  },

  club: {
    public: 'Season {n} of {group} is now public',
    unnamed:
      'Anyone with its address can see the standings. Your name and your games are left out, unless you choose on the group’s page to show them.',
    asks: 'Someone asks to join {group} | {n} people ask to join {group}',
    answer: 'Let them in, or decline, on the group’s page.',
    member: {
      title: 'You are now a member of {group}',
      text: 'An admin has let you in.',
    },
    declined: {
      title: 'Your request to join {group} was declined',
      text: 'You can still start a group of your own.',
    },
  },

  report: {
    title: 'A report is waiting | {n} reports are waiting',
    text: 'You get this as one of this server’s moderators.',
  },

  mail: {
    move: 'Make your move',
    open: 'Open the game',
    watch: 'Watch the last battle',
    home: 'Open Nobunaga',
    signsIn: 'This link signs you in, so do not forward this e-mail.',
    unsubscribe: 'Stop these e-mails',
    confirm: 'Confirm your address',
    confirmText:
      'The player “{name}” asked to get notices, and links to sign in, at this address. The link works for {time}.',
    signIn: 'Sign in as {name}',
    signInText: 'Here is the link that you asked for. It works once, for {time}.',
    notYou: 'If that was not you, ignore this e-mail.',
  },
} as const
