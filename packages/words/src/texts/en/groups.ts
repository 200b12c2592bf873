export default {
  plain: 'Group',
  newTable: 'New table',
  settings: 'Manage',
  postsTo: 'The group’s tables post their turns and results to {host}.',
  tableFor: 'For the group {name}. Its members can sit down without a link.',
  new: {
    title: 'Form a group',
    pitch: 'For friends who keep playing',
    about:
      'A group keeps its games and its chat on one page, which only members see. Up to {n} friends join by one link.',
    button: 'Create',
  },
  name: {
    label: 'The group’s name',
    blank: 'Give the group a name.',
    rename: 'Rename',
    renamed: 'The group has its new name.',
  },
  closed: {
    title: 'Only members see this group',
    text: 'To join, ask one of its members for the link.',
  },
  join: {
    title: 'Join this group',
    about: 'It has {n} member. | It has {n} members.',
    as: 'Join as {name}',
    button: 'Join',
    wrongLink: 'This link is incomplete, or has been replaced. Ask a member for the new one.',
  },
  invite: {
    title: 'Invite friends',
    help: 'Whoever has this link can join the group, and read its chat.',
    message: 'Join {name}, and play NOBUNAGA with us.',
    replace: 'Replace the link',
    replaceText: 'The old link will let no one in. Those who have joined stay.',
    replaced: 'The old link no longer works. The new one is on the group’s page.',
  },
  games: {
    'under-way': {
      title: 'Under way',
      none: 'No table is open. Open one, and the others can sit down from here.',
    },
    finished: {
      title: 'Finished games',
      none: 'The group’s finished games are kept here.',
    },
    cancel: {
      label: 'Cancel the table: {name}',
      text: 'As an admin you can cancel a table that has not started. Its players lose their seats.',
      button: 'Cancel the table',
    },
    watch: 'Being played. You can watch.',
  },
  chat: {
    title: 'Group chat',
    messages: 'The group’s messages',
    empty: 'No messages to show. Only members can read the chat.',
  },
  members: {
    title: '{n} member | {n} members',
    you: 'You',
    admin: 'Admin',
    manage: 'Manage {name}',
    powers:
      'Admins rename the group, replace its link, set its channel, start seasons, cancel open tables and remove members.',
    promote: 'Make admin',
    demote: 'Take the admin’s role away',
    stepDown: 'Step down as admin',
    onlyAdmin: 'You are the only admin. To hand the role on, make someone else admin first.',
    remove: 'Remove from the group',
    removeText:
      '{name} leaves the group’s open tables, and the stand-in finishes their games here. The group gets a new link, and any channel that they set is removed. Their results and messages stay.',
  },
  leave: {
    title: 'Leave the group',
    text: 'You leave its open tables. Your games go on, and your messages stay. In a season’s game, the stand-in takes your seat. The group’s link lets you back in.',
    heir: '{name} becomes admin.',
    last: 'You are its last member, so the group and its chat end for good. Its games stay with their players.',
  },
  best: {
    title: 'Beaten together',
    plain: 'A whole table beat Nobunaga, with no head start for him.',
    named: 'A whole table beat Nobunaga’s head start of {n} ({step}).',
    other: 'A whole table beat Nobunaga’s head start of {n}.',
    next: 'Next comes {n} ({step}).',
  },
} as const
