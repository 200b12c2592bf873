export const hosting = [`alter table users add column banned_at timestamptz`]
