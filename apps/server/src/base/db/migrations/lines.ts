export const lines = [`alter table chat_messages add line json`]
