export const tables = [
  `create table uptimes (
    since timestamptz primary key,
    until timestamptz not null
  )`,
  // The last event is the last sign that a server ran before this table was there.
  `insert into uptimes select max(at), max(at) from events having count(*) > 0`,

  `alter table notes add revision integer not null default 1`,
  `alter table chat_messages add key uuid`,
  `create unique index chat_messages_by_key on chat_messages (key) where key is not null`,
]
