/** Kept free of zod, so that the web app can import them. */
export const LIMITS = {
  bodyBytes: 32_768,
  nesting: 16,
  nameLength: 40,
  titleLength: 60,
  browsers: 50,
  tokens: 20,
  passkeys: 20,
  passkeyMinutes: 10,
  tableCodeMinutes: 15,
  claims: 10,
  chatLength: 2000,
  chatMessages: 5000,
  chatShare: 1000,
  lineMoves: 100,
  noteLength: 5000,
  openTables: 200,
  matchedTables: 200,
  presenceSeconds: 15,
  absenceSeconds: 60,
  repeatsARound: 20,
  repeatsAGame: 20,
  sitters: 30,
  groupMembers: 50,
  groupsOfUser: 50,
  invitees: 30,
  blocks: 1000,
  blockersWatching: 100,
  openReports: 20,
  reportLength: 1000,
  reportContext: 5,
  seasonGames: 30,
  seasonsADay: 5,
  publicSeasons: 10,
  joinRequests: 50,
  seasonWaitDays: 30,
  seasonSilenceDays: 7,
  urlLength: 2000,
  pushDevices: 10,
  awayDays: 366,
  waitDays: 14,
  quietHours: 16,
  availabilityChanges: 100,
  puzzleMoves: 16,
  puzzleLateDays: 366,
  performanceGames: 100,
  trialGames: 200,
  listedPrograms: 100,
  dueMistakes: 20,
  waitingPictures: 10,
  pageSize: 100,
  recordBytes: 262_144,
  recordDepth: 64,
  recordValues: 10_000,
  notationLength: 20_000,
  notationLines: 1000,
  importsADay: 1000,
  queuedAnalyses: 100,
  analysesOfUser: 10,
  watchedGames: 200,
  studyGuests: 10,
  studyTabs: 5,
  studySilenceSeconds: 10,
  studyWordLength: 80,
  placeLength: 3000,
  sockets: 50_000,
  socketsOfAddress: 1000,
  socketsOfUser: 100,
  socketMessageBytes: 4096,
  socketBacklogBytes: 1_048_576,
} as const

/** `burst` may be used at once, and comes back at `perHour`. */
export const RATES = {
  address: { burst: 5000, perHour: 900_000 },
  client: { burst: 1000, perHour: 180_000 },
  socket: { burst: 1000, perHour: 180_000 },
  'sign-up': { burst: 100, perHour: 120 },
  guess: { burst: 30, perHour: 60 },
  passkey: { burst: 100, perHour: 600 },
  code: { burst: 200, perHour: 600 },
  send: { burst: 30, perHour: 60 },
  create: { burst: 300, perHour: 600 },
  import: { burst: 1000, perHour: 3600 },
  think: { burst: 120, perHour: 1800 },
  puzzle: { burst: 1000, perHour: 3600 },
  retry: { burst: 1000, perHour: 3600 },
  chat: { burst: 100, perHour: 3600 },
  'sit-out': { burst: 20, perHour: 60 },
  export: { burst: 10, perHour: 30 },
  rest: { burst: 60, perHour: 60 },
  rename: { burst: 60, perHour: 60 },
  block: { burst: 100, perHour: 120 },
  report: { burst: 20, perHour: 20 },
  ask: { burst: 10, perHour: 10 },
} as const
export type Rate = keyof typeof RATES

/** How much one receiver gets of the messages that others can cause again and again. */
export const QUOTAS = {
  'claim-at-table': { burst: 2, refillMinutes: 1440 },
  claim: { burst: 5, refillMinutes: 360 },
  'cancel-request': { burst: 1, refillMinutes: 1440 },
  removed: { burst: 1, refillMinutes: 1440 },
  'invitation-from': { burst: 5, refillMinutes: 240 },
  invitation: { burst: 20, refillMinutes: 60 },
  season: { burst: 10, refillMinutes: 720 },
  public: { burst: 3, refillMinutes: 1440 },
  'join-request': { burst: 3, refillMinutes: 720 },
  report: { burst: 3, refillMinutes: 360 },
  confirm: { burst: 3, refillMinutes: 480 },
  'sign-in': { burst: 5, refillMinutes: 240 },
  test: { burst: 5, refillMinutes: 240 },
} as const
export type Quota = keyof typeof QUOTAS

/** Where everyone's rating in a group begins. */
export const FIRST_RATING = { rating: 1500, deviation: 250 } as const

export const MIN_MOVE_SECONDS = 10
export const MAX_MOVE_SECONDS = 30 * 24 * 3600

/** The least time that a table waits for a silent player. */
export const SILENCE_MS = 48 * 3600 * 1000

/** For how long there must be no sign of a seat's holder before a second key to it works. */
export const KEY_WAIT_MS = 24 * 3600 * 1000

/** A request with this header is no visit, and ends no key: a page made it of its own accord. */
export const UNATTENDED_HEADER = 'nobunaga-unattended'
/** Under `rounds`, the least time that a turn has, however late in its round it comes. */
export const GRACE_SECONDS = 60
export const MISSES_UNTIL_AWAY = 3
/** The shortest clock that does not run out in quiet hours. */
export const MIN_QUIET_CLOCK_SECONDS = 12 * 3600
/** Nor does it for so long after them, so that a notice which was held is still of use. */
export const MORNING_MS = 2 * 3600 * 1000

/** Whether a table asks its players turn by turn, or all at once as each round begins. */
export const PACES = ['turns', 'rounds'] as const
export type Pace = (typeof PACES)[number]

/** The kinds of clock by which players are matched. One of `days` has quiet hours. */
export const SPEEDS = ['live', 'days'] as const
export type Speed = (typeof SPEEDS)[number]
export const MAX_LIVE_SECONDS = 15 * 60

/** What a signal can say of a card or a target. */
export const SAYS = ['want', 'leave', 'keep'] as const
export type Say = (typeof SAYS)[number]

export const BOT_LEVELS = ['easy', 'normal', 'strong'] as const
export type BotLevel = (typeof BOT_LEVELS)[number]

export const PUZZLE_THEMES = ['tie', 'lead', 'starve', 'rival', 'numbers'] as const
export type PuzzleTheme = (typeof PUZZLE_THEMES)[number]

/** The parts of a game, in order, for which a player's accuracy is given. */
export const STAGES = ['opening', 'preparation1', 'battle1', 'preparation2', 'battle2'] as const
export type Stage = (typeof STAGES)[number]

export const MISTAKE_KINDS = ['leadLeft', 'leadTaken', 'nobunaga', 'cards', 'attack'] as const
export type MistakeKind = (typeof MISTAKE_KINDS)[number]

/** With fewer games, choices in a stage or mistakes of a kind, a figure would tell nothing. */
export const ENOUGH = { games: 5, choices: 5, mistakes: 3 } as const
