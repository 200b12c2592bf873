export default {
  publish: 'Make this season public',
  publishText:
    'Anyone with its address can see the group’s name and the standings, and ask to join. Your name is shown. The others stand there as “A member” until they agree to be named. A game is shown once all its players have agreed.',
  unpublish: 'Make it private',
  unpublishText:
    'Its public address stops working. Whoever has kept the address of a game can still watch that game.',
  isPublic: 'This season is public',
  look: 'See the public page',
  copy: 'Copy its address',
  showName: 'Show my name',
  showHelp: 'Without it, you stand there as “A member”, and your games are not shown.',
  hideName: 'Leave my name out',
  told: 'Season {n} is now public',
  toldText:
    'Anyone with its address can see the standings. You stand there as “A member”, unless you show your name. Then your games with others who do so are shown too, without their chat.',
  requests: 'Asking to join',
  requestsHelp: 'A new member can read the group’s chat, old messages too.',
  letIn: 'Let in',
  decline: 'Decline',
  about: 'A group of {n} that plays the card game NOBUNAGA here.',
  unnamed: 'A member',
  withheld:
    '{n} game is not shown, as not all its players are named here. | {n} games are not shown, as not all their players are named here.',
  ask: 'Ask to join',
  signUp: {
    invitation:
      'This server is by invitation. To join, ask a member for the group’s link. If you have an account here, sign in to ask to join.',
    closed:
      'This server takes no new players. If you have an account here, sign in to ask to join.',
  },
  asked: 'You have asked to join. If an admin lets you in, you find the group under Groups.',
  declined: 'An admin has declined your request.',
  withdraw: 'Withdraw my request',
  toGroup: 'Open the group',
} as const
