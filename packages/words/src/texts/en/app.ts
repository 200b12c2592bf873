export default {
  madeUpName: 'General',
  home: 'First page',
  account: 'Account',
  signIn: 'Sign in',
  notFound: 'Page not found',
  offline: 'No connection.',
  asOf: 'Last updated {when}.',
  incomplete: 'Part of this page could not be loaded.',
  name: {
    title: 'What shall we call you?',
    label: 'Your name',
    help: 'A name is all you need. You can change it later.',
    blank: 'Type a name first.',
  },
} as const
