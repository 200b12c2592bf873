/** Why the server closed a socket, where reconnecting alone is not the cure. */
export const CLOSE_CODES = { signedOut: 4401 } as const
