import type { Db } from '../../base/db/database.ts'

export function exportAccount(db: Db, user: string): Promise<object | undefined> {
  return db
    .selectFrom('users')
    .select(['id', 'name', 'portrait', 'program', 'created_at as createdAt'])
    .where('id', '=', user)
    .executeTakeFirst()
}

/** The row stays, as events hold its id. */
export async function eraseName(db: Db, user: string): Promise<void> {
  await db
    .updateTable('users')
    .set({ name: null, renamed_at: null, portrait: null, program: null })
    .where('id', '=', user)
    .execute()
}
