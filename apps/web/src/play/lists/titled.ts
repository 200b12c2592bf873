import { isolated, type View } from '@nobunaga/protocol'

/** Puts a table's title, if it has one, before what else it is called. */
export function titled({ title }: View, name: string): string {
  return title ? `${isolated(title)} · ${name}` : name
}
