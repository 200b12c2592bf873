import { blockData } from '../../people/accounts/blocks.ts'
import type { PersonalData } from '../../people/accounts/personal.ts'
import { sightingData } from '../../people/accounts/sightings.ts'
import { signInData } from '../../people/accounts/sign-in-list.ts'
import { messageData, noteData } from '../../play/chat/personal.ts'
import { claimData } from '../../play/claims/claims.ts'
import { groupData } from '../../people/groups/personal.ts'
import { ladderData } from '../../study/ladder/climbed.ts'
import { mistakeData, performanceData } from '../../study/mistakes/personal.ts'
import { channelData } from '../../notices/personal.ts'
import { puzzleData } from '../../study/puzzles/results.ts'
import { holidayData } from '../../play/availability/holidays.ts'
import { quietHoursData } from '../../play/availability/quiet-hours.ts'
import { ratingData } from '../../league/ratings/store.ts'
import { seasonData } from '../../league/seasons/store.ts'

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
