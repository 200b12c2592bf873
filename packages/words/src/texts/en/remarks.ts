export default {
  gloat: {
    0: 'Is that all you have?',
    1: 'The realm is as good as mine.',
    2: 'Kneel now, and save time.',
    3: 'Ha! Do go on.',
    4: 'You make this too easy.',
  },
  frown: {
    0: 'Hm. You grow bold.',
    1: 'I do not care for this.',
    2: 'Do not forget whom you serve.',
    3: 'I am watching you.',
    4: 'Enjoy it while it lasts.',
  },
  rage: {
    0: 'Treason! All of you!',
    1: 'You dare outshine me?',
    2: 'I will remember this!',
    3: 'Who allowed this?',
    4: 'Bring me my sword!',
  },
} as const
