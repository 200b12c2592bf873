import { chooseMove, judge, judgeStep, summarise } from '@nobunaga/bots'

/** What a worker can be asked. */
export const TASKS = { chooseMove, judge, judgeStep, summarise }
export type Tasks = typeof TASKS

export interface Question {
  readonly task: keyof Tasks
  readonly args: readonly unknown[]
}
