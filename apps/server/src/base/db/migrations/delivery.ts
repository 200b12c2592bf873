export const delivery = [
  // Null in the webhooks that are there, whose addresses then decide.
  `alter table channels add format text`,

  `alter table channels add confirm_hashes text[]`,
  `update channels set confirm_hashes = array[confirm_hash] where confirm_hash is not null`,
  `alter table channels drop confirm_hash`,
  `create index channels_by_confirm_hash on channels using gin (confirm_hashes)
     where confirm_hashes is not null`,

  `alter table notice_prompts add had_push boolean not null default false`,
  `update notice_prompts set had_push = true
     where user_id in (select user_id from channels where kind = 'push')`,

  `create table notice_quotas (key text primary key, full_at timestamptz not null)`,
  `create index notice_quotas_by_time on notice_quotas (full_at)`,
]
