export default {
  label: 'Pace',
  rounds: 'Everyone chooses at the same time and seals a list, so nobody waits in line.',
  turns: 'Each player is asked at their turn. It suits a game at one sitting.',
  when: {
    label: 'Now, or over days?',
    now: 'Now',
    days: 'Over days',
  },
  time: { turns: 'Time for a move', rounds: 'Time for a round' },
  takes: {
    daily:
      'If everyone looks in once a day, a game takes about {least} to {most}. Twice a day halves that.',
    often: 'Nobody can stay away for more than {time}. A game then takes about {least} to {most}.',
    sitting: 'Everyone must stay at the table. A game takes about {minutes} minutes.',
    hurried:
      'Everyone must stay at the table. If every move takes its full time, a game takes about {minutes} minutes.',
  },
} as const
