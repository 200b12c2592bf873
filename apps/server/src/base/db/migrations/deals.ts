export const deals = [
  `create table deals (
    id uuid primary key,
    day text unique,
    game_id uuid,
    seat smallint not null,
    setup json not null,
    strong smallint,
    unique (game_id, seat)
  )`,
  `alter table players add deal_id uuid, add compared boolean`,
  `create index players_at_deal on players (user_id, deal_id) where deal_id is not null`,
  `create table deal_tallied (game_id uuid primary key, deal_id uuid not null)`,
  `create index deal_tallied_of_deal on deal_tallied (deal_id)`,
  `create index players_compared on players (deal_id, game_id) where compared`,
  `create table deal_spreads (
    deal_id uuid not null,
    margin smallint not null,
    players integer not null,
    primary key (deal_id, margin)
  )`,
]
