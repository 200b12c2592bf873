import type { Services } from '../app/services.ts'
import { repairGame } from '../hosting/repair.ts'
import { checkGames } from '../hosting/verify.ts'
import { Failure } from './failure.ts'
import { counted, type Terminal } from './terminal.ts'

export async function verify(
  services: Services,
  { repair }: { repair: boolean },
  terminal: Terminal,
): Promise<void> {
  let [games, repaired, repairable, broken] = [0, 0, 0, 0]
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

  const outcome =
    repaired + repairable + broken === 0
      ? 'no difference'
      : `${repaired + repairable + broken} at fault`
  terminal.print(
    `Verified ${counted(games, 'game')}: ${outcome}${repair ? `, ${repaired} repaired` : ''}.`,
  )
  const cures = [
    repairable > 0 &&
      `Run "nobunaga verify --repair" to rebuild the read models of ${counted(repairable, 'game')}.`,
    broken > 0 &&
      `The events of ${counted(broken, 'game')} cannot be repaired. Upgrade this program, or restore a backup.`,
  ].filter(Boolean)
  if (cures.length > 0) throw new Failure(cures.join(' '))
}
