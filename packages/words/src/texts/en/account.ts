export default {
  once: 'Keep it somewhere safe now. It is not shown again.',
  name: {
    title: 'You play as {name}',
    label: 'New name',
    button: 'Rename',
  },
  signIn: {
    welcome: 'Welcome back, {name}',
    as: 'Sign in as {name}',
    notYou: 'If that is not you, close this page.',
    replaces:
      'This browser is signed in to another account, named {name}, and will leave it. To keep its games, save its recovery link first.',
    code: {
      title: 'With a code or link',
      label: 'Code, or a pasted link',
      help: 'Where you are signed in, open Account and choose “Show a code”. A recovery link works here too.',
    },
    lost: {
      title: 'Signed in nowhere?',
      text: 'Whoever runs this server can send you a link that brings back your whole account. Or open a running game’s invitation link and choose “I lost my sign-in”, to ask its players for a second key to that one seat.',
    },
    watch: 'Open the game without signing in',
    new: 'New here? A name is enough',
  },
  passkeys: {
    title: 'Passkeys',
    text: 'A passkey signs you in with your fingerprint, face or screen lock, here and on your other devices.',
    make: 'Make a passkey',
    made: 'Your passkey is made. Choose “Sign in” on any device to use it.',
    offer: 'If this browser forgets you, your games go with it. A passkey brings you back.',
    signIn: 'Sign in with a passkey',
    replaces:
      'This browser is signed in as {name}. Another account’s passkey signs {name} out here.',
    notMade: 'No passkey was made. Try again, or make a recovery link under Account.',
    madeBefore: 'This device already has a passkey for your account.',
    notUsed: 'No passkey was used. Try again, or sign in another way.',
    elsewhere: 'Works only at {domain}',
    remove: 'Remove',
    removeText:
      'The passkey made with “{name}” will stop working. Browsers that are signed in stay so.',
    off: {
      address:
        'This address cannot have passkeys: they need a domain name with HTTPS. A recovery link works here.',
      browser: 'This browser cannot use passkeys. A recovery link works here.',
    },
  },
  carry: {
    title: 'Play on another device',
    text: 'Sign in to another browser, or to the installed app, with a QR code, a short code or a link.',
    make: 'Show a code',
    again: 'New code',
    qr: 'QR code of the sign-in link',
    type: 'Scan this, or choose “Sign in” on the other device and type:',
    link: 'Sign-in link',
    left: 'It works once, within {time}. Whoever uses it becomes you, so do not share it.',
    expired: 'That code has expired.',
    arrived: 'Another device has signed in.',
  },
  recovery: {
    title: 'Recovery link',
    text: 'There is no password. If every browser forgets you, this link signs you in again. Anyone who has it can.',
    link: 'Your recovery link',
    make: 'Make a recovery link',
    made: 'Yours was made: {when}',
    replace: 'Replace the link',
    remove: 'Remove the link',
    ends: 'The link that you saved will stop working.',
  },
  signIns: {
    title: 'Where you are signed in',
    unknown: 'Unknown browser',
    current: 'This browser',
    since: 'Since {when}',
    used: 'Last used {when}',
    end: 'End',
    endText: '“{name}” will lose access at once.',
    out: 'Sign out',
    outText:
      'There is no password. To come back you need a passkey, a recovery link, a confirmed e-mail address, or another device that is signed in.',
    others: 'End all others',
    othersText:
      'Every other browser and token loses access, and unused sign-in links stop working. Your passkeys and recovery link stay: remove any that someone else may have.',
  },
  tokens: {
    title: 'Tokens for programs',
    text: 'A token lets a script or a bot of your own act as you, through the API.',
    scope: 'What a new token may do',
    play: {
      label: 'Play',
      help: 'It can play and chat as you. It cannot manage your account, your holidays or your groups.',
    },
    account: {
      label: 'Account',
      help: 'It can do all that you can, even erase your account or lock you out of it.',
    },
    label: 'What the token is for',
    make: 'Make',
    token: 'Your new token',
  },
  data: {
    title: 'Your data',
    text: 'One file holds your games, messages, notes and settings.',
    export: 'Download my data',
    erase: 'Erase my account',
    goes: 'Your name, messages, notes, addresses, passkeys and sign-ins are erased.',
    stays:
      'Your games stay for the other players, without your name. In those under way, the stand-in plays your seat. A webhook that you set for a table stays with its other players.',
    sure: 'I understand that this cannot be undone',
    erased: 'Your account has been erased.',
  },
} as const
