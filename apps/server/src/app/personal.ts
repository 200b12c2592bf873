import { blockData } from '../accounts/blocks.ts'
import type { PersonalData } from '../accounts/personal.ts'
import { sightingData } from '../accounts/sightings.ts'
import { signInData } from '../accounts/sign-in-list.ts'
import { messageData, noteData } from '../chat/personal.ts'
import { claimData } from '../claims/claims.ts'
import { groupData } from '../groups/personal.ts'
import { ladderData } from '../ladder/climbed.ts'
import { mistakeData, performanceData } from '../mistakes/personal.ts'
import { channelData } from '../notifications/personal.ts'
import { puzzleData } from '../puzzles/results.ts'
import { holidayData } from '../rest/holidays.ts'
import { quietHoursData } from '../rest/quiet-hours.ts'
import { ratingData } from '../ratings/store.ts'
import { seasonData } from '../seasons/store.ts'

/** All that is stored about a person beside their games, by its name in an export. */
export const PERSONAL: Readonly<Record<string, PersonalData>> = {
  signIns: signInData,
  lastSeen: sightingData,
  claims: claimData,
  blocked: blockData,
  messages: messageData,
  notes: noteData,
  ladder: ladderData,
  puzzles: puzzleData,
  mistakes: mistakeData,
  performances: performanceData,
  // Before the channels, as it passes a group's webhook on.
  groups: groupData,
  seasons: seasonData,
  ratings: ratingData,
  channels: channelData,
  away: holidayData,
  quietHours: quietHoursData,
}
