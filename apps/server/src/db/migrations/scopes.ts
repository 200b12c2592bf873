// Stored tokens were made to do all that their owner can, and go on doing so.
export const scopes = [`alter table sign_ins add scope text not null default 'account'`]
