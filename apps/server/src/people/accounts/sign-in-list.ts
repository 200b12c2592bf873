import type { SignIn } from '@nobunaga/protocol'
import type { Db } from '../../base/db/database.ts'

/** The newest first. */
export async function signInsOf(db: Db, user: string, current?: string): Promise<SignIn[]> {
  const rows = await db
    .selectFrom('sign_ins')
    .select(['id', 'kind', 'scope', 'label', 'created_at', 'used_at'])
    .where('user_id', '=', user)
    .orderBy('created_at', 'desc')
    .execute()
  return rows.map(({ id, kind, scope, label, created_at, used_at }) => ({
    id,
    kind,
    scope,
    label,
    createdAt: created_at.toISOString(),
    usedAt: used_at?.toISOString() ?? null,
    current: id === current,
  }))
}

export function exportLinks(db: Db, user: string): Promise<object[]> {
  return db
    .selectFrom('sign_in_links')
    .select(['kind', 'created_at as createdAt', 'expires_at as expiresAt'])
    .where('user_id', '=', user)
    .orderBy('created_at')
    .execute()
}
