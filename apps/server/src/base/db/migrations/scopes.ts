export const scopes = [
  // Stored tokens were made to do all that their owner can, and go on doing so.
  `alter table sign_ins add scope text not null default 'account'`,
  `alter table users
    add to_ban boolean not null default false,
    add to_erase boolean not null default false`,
  `create index users_to_redo on users (id) where to_ban or to_erase`,
]
