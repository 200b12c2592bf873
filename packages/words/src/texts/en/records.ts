export default {
  atTable: 'Played at a table',
  seat: {
    ask: 'Did you play? Take your seat, and the game goes into your history.',
    take: 'I was {name}',
    yours: 'You played as {name}. This game is in your history.',
    none: 'Every seat has been taken.',
    link: 'Copy the link for the others',
    message: 'Take your seat in our game of NOBUNAGA.',
    giveBack: 'That was not me',
  },
  online: {
    title: 'Go on online',
    text: 'Opens a table at this position, with the undrawn cards shuffled. Send its link to the others, and each takes their own seat.',
    seat: 'Which seat was yours?',
  },
  plan: {
    title: 'Who sits where',
    seat: '{name}’s seat',
    check:
      'Each seat comes with its cards. Anyone seated can change seats until the last one is filled.',
  },
  export: {
    copy: 'Copy the text',
    text: 'Text file',
    json: 'JSON file',
    about: 'Both can be imported. JSON also keeps when each move was made, and whether by hand.',
  },
  format: {
    title: 'How to write a game down',
    text: 'As text',
    json: 'As JSON',
    use: 'Try this example',
    example: `Players: Aiko, Ben
Leader: Aiko
Opening: Mōri+Takeda, Uesugi+Honganji, Ashikaga+Mōri > Ben Ashikaga+Mōri, Aiko Mōri+Takeda
Round 1: Takeda Uesugi Mōri > Aiko Mōri, Ben leader, Ben Uesugi
Round 2: Azai Honganji Takeda > Ben Azai`,
    lines: {
      players: { label: 'Players:', text: '2 to 5 names, clockwise.' },
      leader: {
        label: 'Leader:',
        text: 'Who holds the leader card at the start. Without this line, the first player.',
      },
      opening: {
        label: 'Opening:',
        text: 'The columns, two cards each. Then > and the columns as they were taken, by their cards or their number.',
      },
      round: {
        label: 'Round:',
        text: 'The market. Then > and the picks in order, each a faction or “leader”. Whoever takes the leader card picks again at the end.',
      },
      battle: { label: 'Battle:', text: 'The factions, in the order in which they were attacked.' },
      rules: { label: 'Rules:', text: 'Optional. Each option and its value: {options}.' },
      cards: {
        label: 'Cards:',
        text: 'Optional. Your box’s count and values for each faction: Takeda 10 × 6+1, …',
      },
      deck: {
        label: 'Deck:',
        text: 'Optional. The cards that were never turned up, from the top.',
      },
    },
    notes: {
      names: 'A player’s name before a pick is optional. Where it stands, it is checked.',
      forced: 'Moves at the end of a line that were the only ones possible may be left out.',
      unfinished:
        'An unfinished game stops at any move. If that move ends a round, add the next market.',
      factions:
        'Write factions in English, Japanese or Chinese, or by their beginning: T, U, M, Az, H, As.',
      signs:
        'Capitals and separators do not matter. A title may stand above it all, and # begins a comment.',
    },
    jsonText:
      'Seats and columns count from 0. The deck runs from the top, down to the last card turned up. A move is take-pair, take-card, take-leader or attack, and may name its seat. Give all forced moves, or none. The factions are {factions}.',
  },
} as const
