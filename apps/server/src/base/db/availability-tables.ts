export interface AvailabilityTables {
  /** A player's latest holiday. They are away while `until` is in the future. */
  holidays: { user_id: string; since: Date; until: Date; stand_in: boolean }

  /** `starts` and `ends` are times of day, as in `23:00`. */
  quiet_hours: { user_id: string; time_zone: string; starts: string; ends: string }
}
