import { labelFor, type NotationLine } from './lines.ts'
import { isMisspeltLabel } from './misspelt.ts'
import { seatsCalled, type Players } from './players.ts'
import { optionWords } from './rules.ts'
import { gameWords } from './vocabulary.ts'

const SETTINGS = ['leader', 'rules', 'cards'] as const
const FIRST_WORD = /^\P{L}*(\p{L}+)[^\p{L}\p{N}"]*/u

/**
 * Above the players, only settings count. Without a colon, what a line says must tell: "Leader Ben"
 * and "Rules open hands" are settings, and "Leader of the pack night" is a title.
 */
export function withoutTitle(
  lines: readonly NotationLine[],
  playersLine: NotationLine,
  { names, marked }: Players,
): NotationLine[] {
  const leading = lines.filter(
    (line) => line.kind === 'leader' && seatsCalled(line, names).length > 0,
  )
  const lacksLeader = leading.length === 0 && marked === undefined

  function isSetting(line: NotationLine): boolean {
    const { kind, hasColon, text, body } = line
    if (kind === 'leader') {
      // To take a slip such as "Leader Bne" for a title would give every pick to the wrong player.
      const isSlip = /^\S+$/.test(body.trim()) && /\s/.test(text.trim())
      const mentions = names.some((name) => body.includes(name))
      return hasColon || leading.includes(line) || (lacksLeader && (isSlip || mentions))
    }
    if (kind !== 'rules' && kind !== 'cards') return false
    return hasColon || readsAs(kind, body)
  }

  const start = lines.indexOf(playersLine)
  const kept = lines.filter((line, n) => n >= start || isSetting(line))
  const lacking = SETTINGS.filter((kind) =>
    kind === 'leader' ? lacksLeader : !kept.some((line) => line.kind === kind),
  )
  // To pass over "Leadre: Ben" would play another game than the one that was meant.
  for (const line of lines.slice(0, start).filter(({ kind }) => !kind)) {
    const [head = '', given = ''] = FIRST_WORD.exec(line.body) ?? []
    const body = line.body.slice(head.length)
    const meant = lacking.find(
      (kind) =>
        isMisspeltLabel(given, kind) &&
        (kind === 'leader' ? seatsCalled({ body }, names).length > 0 : readsAs(kind, body)),
    )
    if (meant)
      throw line.fault(
        { type: 'unfit', given, fits: [labelFor(meant)] },
        { offset: head.indexOf(given) },
      )
  }
  return kept
}

function readsAs(kind: 'rules' | 'cards', body: string): boolean {
  const words = kind === 'rules' ? optionWords(body) : gameWords(body)
  const worded = words.filter(({ number }) => number === undefined)
  return worded.length > 0 && worded.every(({ meanings }) => meanings.length > 0)
}
