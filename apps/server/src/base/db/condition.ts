import type { Expression, SqlBool } from 'kysely'

/** A condition on an id, by which one wing lets a query of a lower wing ask about its tables. */
export type Condition = (id: Expression<string>) => Expression<SqlBool>
