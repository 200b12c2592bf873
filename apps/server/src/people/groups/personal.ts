import type { PersonalData } from '../accounts/personal.ts'
import { FIRST_ID, PAGE_ROWS, paged } from '../../base/db/paged.ts'

export const groupData: PersonalData = {
  read: (db, user) =>
    paged<{ id: string }>((last) =>
      db
        .selectFrom('group_members')
        .innerJoin('groups', 'groups.id', 'group_id')
        .select(['id', 'role', 'joined_at as joinedAt', 'left_at as leftAt', 'last_name as leftAs'])
        // What a group is called now is for its members to know.
        .select((eb) => eb.case().when('left_at', 'is', null).then(eb.ref('name')).end().as('name'))
        .where('user_id', '=', user)
        .where('group_id', '>', last?.id ?? FIRST_ID)
        .orderBy('group_id')
        .limit(PAGE_ROWS)
        .execute(),
    ),
  async erase(db, user) {
    await db
      .updateTable('group_members')
      .set({ last_name: null })
      .where('user_id', '=', user)
      .execute()
  },
}
