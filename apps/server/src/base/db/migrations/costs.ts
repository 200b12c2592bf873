export const costs = [
  `alter table jobs add receiver text, add waiting_since timestamptz`,
  // As `hashOf` does it.
  `update jobs set receiver =
       translate(encode(sha256(convert_to(channels.address, 'UTF8')), 'base64'), '+/=', '-_')
     from channels where jobs.kind like 'deliver-%' and channels.id::text = payload ->> 'channel'`,
  `create index jobs_by_receiver on jobs (receiver, waiting_since) where receiver is not null`,
]
