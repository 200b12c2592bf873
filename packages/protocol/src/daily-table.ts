/** The table of every day's deal. At it a `normal` bot wins half of its games. */
export const DAILY_TABLE = { bots: ['normal', 'normal'], headStart: 6 } as const

/** In a challenge it stands in for each of the first game's other people. */
export const CHALLENGE_BOT = 'normal'
