export const dealChoices = [
  `create table deal_choices (
    place uuid not null,
    move text not null,
    deal_id uuid not null,
    players integer not null,
    margins integer not null,
    ahead integer not null,
    primary key (place, move)
  )`,
  `create index deal_choices_of_deal on deal_choices (deal_id)`,
]
