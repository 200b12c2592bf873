/** What a player can choose to look like. */
export const PORTRAITS = [
  'crescent',
  'antlers',
  'sun',
  'horns',
  'wanderer',
  'ninja',
  'fox',
  'monk',
  'princess',
  'archer',
  'courtier',
  'elder',
] as const
export type Portrait = (typeof PORTRAITS)[number]

/** Nobunaga's generals and allies, one for each rung of the ladder, from rung 1. */
export const RUNG_GENERALS = [
  'Nobumori',
  'Nagahide',
  'Nobukatsu',
  'Toshiie',
  'Kazumasu',
  'Narimasa',
  'Katsuie',
  'Mitsuhide',
  'Hideyoshi',
  'Ieyasu',
] as const
export type General = (typeof RUNG_GENERALS)[number]
