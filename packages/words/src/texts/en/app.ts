export default {
  madeUpName: 'General',
  home: 'First page',
  account: 'Account',
  signIn: 'Sign in',
  notFound: 'Page not found',
  offline: 'No connection.',
  asOf: 'Last updated {when}.',
  incomplete: 'Part of this page could not be loaded.',
  membersOnly: 'Sign in to see this. It is for a group’s members.',
  chatApp: {
    text: 'This is {app}’s own browser. An account made here is not in your usual one, and is easily lost.',
    how: 'Open the ⋯ menu and choose to open this page in your browser, or paste its link there.',
    leave: 'Open in my browser',
    copy: 'Copy the link',
    stay: 'Stay here',
  },
  name: {
    title: 'What shall we call you?',
    label: 'Your name',
    help: 'A name is all you need. You can change it later.',
    blank: 'Type a name first.',
  },
} as const
