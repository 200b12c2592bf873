export default {
  decided: {
    all: 'Who wins is now certain, whatever anyone does.',
    yours:
      'Who wins is now certain. Your attacks can be made for you, and the others get the same offer.',
    go: 'Play it out',
  },
  picture: {
    open: 'Picture',
    title: 'A picture of the result',
    save: 'Save',
    failed: 'The picture could not be fetched. Close this and try again.',
  },
} as const
