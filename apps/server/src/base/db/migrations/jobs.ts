export const jobs = [
  // The count took in runs that ended well. It is now of those in a row that did not.
  `update jobs set attempts = 0`,
]
