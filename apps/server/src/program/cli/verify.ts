import type { Services } from '../app/services.ts'
import { repairGame } from '../hosting/repair.ts'
import { checkGames } from '../hosting/verify.ts'
import { checkGroups, repairGroup } from '../hosting/verify-groups.ts'
import { Failure } from './failure.ts'
import { counted, type Terminal } from './terminal.ts'

export async function verify(
  services: Services,
  { repair }: { repair: boolean },
  terminal: Terminal,
): Promise<void> {
  let games = 0
  let repaired = 0
  let repairable = 0
  let broken = 0
  for await (const { checked, share, findings } of checkGames(services.database)) {
    terminal.signal.throwIfAborted()
    games += checked
    for (const { id, differences, table } of findings) {
      const mended = repair && table !== null && (await repairGame(services, id))
      if (mended) repaired++
      else if (table) repairable++
      else broken++
      terminal.print(`Game ${id}: ${differences.join('; ')}${mended ? ' (repaired)' : ''}`)
    }
    terminal.progress(`Verifying: ${counted(games, 'game')}, ${Math.floor(share * 100)}%`)
  }

  let groups = 0
  let faultyGroups = 0
  for await (const { id, differences } of checkGroups(services.database)) {
    terminal.signal.throwIfAborted()
    terminal.progress(`Verifying: ${counted(++groups, 'group')}`)
    if (differences.length === 0) continue
    if (repair) await repairGroup(services, id).then(() => repaired++)
    else faultyGroups++
    terminal.print(`Group ${id}: ${differences.join('; ')}${repair ? ' (repaired)' : ''}`)
  }

  const faults = repaired + repairable + broken + faultyGroups
  const outcome = faults === 0 ? 'no difference' : `${faults} at fault`
  const checked = counted(games, 'game') + (groups > 0 ? ` and ${counted(groups, 'group')}` : '')
  terminal.print(`Verified ${checked}: ${outcome}${repair ? `, ${repaired} repaired` : ''}.`)
  const cures = [
    repairable > 0 &&
      `Run "nobunaga verify --repair" to rebuild the read models of ${counted(repairable, 'game')}.`,
    faultyGroups > 0 &&
      `Run "nobunaga verify --repair" to rebuild the ratings and standings of ${counted(faultyGroups, 'group')}.`,
    broken > 0 &&
      `The events of ${counted(broken, 'game')} cannot be repaired. Upgrade this program, or restore a backup.`,
  ].filter(Boolean)
  if (cures.length > 0) throw new Failure(cures.join(' '))
}
