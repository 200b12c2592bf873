export default {
  title: 'Notices',
  ask: {
    text: 'How shall we tell you when it is your turn?',
    moved: 'This site has a new address. Turn push on again to hear of your turn.',
    ended: 'Push has stopped working for you. Turn it on again to hear of your turn.',
    yes: 'Choose how',
    no: 'No thanks',
  },
  table: {
    everyone: 'Everyone here gets notices.',
    unreachable: 'No notices reach {names}.',
    onlyGroup: 'Only the group’s channel reaches {names}.',
    onlyHooked: 'Only the table’s channel reaches {names}.',
    failing: 'The table’s channel is failing.',
    mark: 'Gets no notices',
  },
} as const
