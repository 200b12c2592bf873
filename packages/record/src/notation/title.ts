import type { NotationLine } from './lines.ts'
import { seatsCalled, type Players } from './players.ts'
import { optionWords } from './rules.ts'
import { gameWords } from './vocabulary.ts'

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
    const words = kind === 'rules' ? optionWords(body) : gameWords(body)
    const worded = words.filter(({ number }) => number === undefined)
    return hasColon || (worded.length > 0 && worded.every(({ meanings }) => meanings.length > 0))
  }

  const start = lines.indexOf(playersLine)
  return lines.filter((line, n) => n >= start || isSetting(line))
}
