export default {
  title: 'Chat and notes',
  parts: {
    chat: 'Table chat',
    notes: 'My notes',
  },
  blockOrReport: 'Block or report',
  messageActions: 'Block, report or delete',
  unread: '{n} unread',
  said: '{name} says: {text}',
  empty: 'No messages to show. Only the players at this table can read the chat.',
  older: 'Earlier messages',
  new: 'New',
  atMove: 'At move {n}',
  inLine: 'In another line, at move {n}',
  addAt: 'Tell your table, at move {n}',
  message: 'Message',
  send: 'Send',
  note: {
    label: 'Notes that only you can see',
    help: 'They are saved as you type.',
    saving: 'Saving…',
    joined: 'Saved, together with what you wrote on another device.',
    kept: 'Not saved yet. It is kept in this browser, and will be saved when the connection is back.',
    tooLong:
      'With what you wrote on another device, the note is too long. Characters to remove: {n}.',
    saved: 'Saved',
  },
} as const
