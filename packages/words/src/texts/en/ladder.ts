export default {
  title: 'The ladder',
  about:
    'Ten generals, played by bots, each at a harder table than the last. A win takes you to the next, unless you used a hint or the stand-in, or took a move back.',
  allies: {
    easy: '{n} careless ally, who leaves points to Nobunaga | {n} careless allies, who leave points to Nobunaga',
    normal: '{n} steady ally | {n} steady allies',
    strong: '{n} shrewd ally | {n} shrewd allies',
  },
  rivals: {
    easy: '{n} careless rival | {n} careless rivals',
    normal: '{n} steady rival | {n} steady rivals',
    strong: '{n} shrewd rival | {n} shrewd rivals',
  },
  generals: {
    Nobumori: {
      name: 'Sakuma Nobumori',
      line: 'No hurry. The castle will still be there tomorrow.',
    },
    Nagahide: { name: 'Niwa Nagahide', line: 'Many hands, and each does its part. Do yours.' },
    Nobukatsu: { name: 'Oda Nobukatsu', line: 'Leave Father to us! What could go wrong?' },
    Toshiie: { name: 'Maeda Toshiie', line: 'He is ahead already? Good. Hand me my spear.' },
    Kazumasu: { name: 'Takigawa Kazumasu', line: 'Keep your powder dry. We start well behind.' },
    Narimasa: { name: 'Sassa Narimasa', line: 'You and I. There is room for only one.' },
    Katsuie: { name: 'Shibata Katsuie', line: 'I have smashed the water jars. No one goes back.' },
    Mitsuhide: { name: 'Akechi Mitsuhide', line: 'I have counted every card. Have you?' },
    Hideyoshi: {
      name: 'Hashiba Hideyoshi',
      line: 'I began by carrying his sandals. Watch me now.',
    },
    Ieyasu: { name: 'Tokugawa Ieyasu', line: 'Go first, by all means. I can wait.' },
  },
  rung: 'Rung {n}',
  done: 'Rung {n}, climbed',
  at: 'Rung {n} of {of}: {name}',
  top: 'You have climbed all {of} rungs.',
  play: 'Play',
  next: 'On to rung {n}',
  again: 'Play rung {n} again',
  climbed: 'You have climbed rung {n}.',
  last: 'You have climbed the last rung!',
  helped: 'A win with a hint, the stand-in or a move taken back climbs no rung.',
} as const
