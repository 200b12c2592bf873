// All may be null, so no stored row needs a change.
export const bounds = [
  `alter table games add repeats json`,
  `alter table jobs add owner uuid, add planned_at timestamptz`,
]
