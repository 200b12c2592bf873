import { games } from './games.ts'

/** In order. A released migration never changes: add another. */
export const MIGRATIONS: Readonly<Record<string, readonly string[]>> = {
  '001-games': games,
}
