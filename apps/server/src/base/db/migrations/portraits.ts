export const portraits = ['alter table users add column portrait text']
