// Both are null in a game that waits for one seat at a time, so no stored row needs a change.
export const rounds = [
  `alter table games add also_awaited uuid[]`,
  `alter table notice_stages add seat_stages json`,
]
