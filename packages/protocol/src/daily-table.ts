/** The table of every day's deal. At it a `normal` bot wins half of its games. */
export const DAILY_TABLE = { bots: ['normal', 'normal'], headStart: 6 } as const
