import type { Check, DataServices } from '../data/policy.ts'
import { POLICIES } from '../data/tables.ts'
import { Failure } from './failure.ts'
import { counted, type Terminal } from './terminal.ts'

interface Tally {
  readonly check: Check
  checked: number
  repaired: number
  repairable: number
  broken: number
}

export async function verify(
  services: DataServices,
  { repair }: { repair: boolean },
  terminal: Terminal,
): Promise<void> {
  const tallies: Tally[] = []
  for (const check of new Set(POLICIES.flatMap((policy) => policy.check ?? [])))
    tallies.push(await runCheck(check, services, repair, terminal))

  terminal.print(summaryOf(tallies, repair))
  const cures = tallies.flatMap(curesOf)
  if (cures.length > 0) throw new Failure(cures.join(' '))
}

async function runCheck(
  check: Check,
  services: DataServices,
  repairing: boolean,
  terminal: Terminal,
): Promise<Tally> {
  const tally = { check, checked: 0, repaired: 0, repairable: 0, broken: 0 }
  for await (const { checked, share, faults } of check.pages(services)) {
    terminal.signal.throwIfAborted()
    tally.checked += checked
    for (const { subject, differences, repair } of faults) {
      const line = `${subject}: ${differences.join('; ')}`
      if (repairing && repair) {
        await repair()
        tally.repaired++
        terminal.print(`${line} (repaired)`)
      } else {
        tally[repair ? 'repairable' : 'broken']++
        terminal.print(line)
      }
    }
    if (tally.checked === 0) continue
    const done = share === undefined ? '' : `, ${Math.floor(share * 100)}%`
    terminal.progress(`Verifying: ${counted(tally.checked, check.noun)}${done}`)
  }
  return tally
}

function summaryOf(tallies: readonly Tally[], repairing: boolean): string {
  const total = (field: Exclude<keyof Tally, 'check'>): number =>
    tallies.reduce((sum, tally) => sum + tally[field], 0)
  const faults = total('repaired') + total('repairable') + total('broken')
  // The games come first, and are named even if there are none.
  const counts = tallies
    .filter(({ checked }, n) => n === 0 || checked > 0)
    .map(({ checked, check }) => counted(checked, check.noun))
  const outcome = faults === 0 ? 'no difference' : `${faults} at fault`
  const repairs = repairing ? `, ${total('repaired')} repaired` : ''
  return `Verified ${new Intl.ListFormat('en-GB').format(counts)}: ${outcome}${repairs}.`
}

function curesOf({ check: { noun, cure }, repairable, broken }: Tally): string[] {
  const cures: string[] = []
  if (repairable > 0)
    cures.push(`Run "nobunaga verify --repair" to ${cure} ${counted(repairable, noun)}.`)
  if (broken > 0)
    cures.push(
      `The events of ${counted(broken, noun)} cannot be repaired. Upgrade this program, or restore a backup.`,
    )
  return cures
}
