import { endingOf, type Ending, type Result } from '@nobunaga/engine'
import { PICTURE, pictureRows } from '@nobunaga/protocol'
import { lettered, write } from './letters.ts'
import { Sheet, type Colour, type Point } from './sheet.ts'

const PAPER = 0xf4ead5
const GOLD = 0xe3c273
const RED = 0xd8452e
const DULL = 0x9a8b74
const BLACK = 0x1d1713
const GROUNDS: Record<Ending, Colour> = {
  'all-won': 0x3a2a0c,
  'some-won': 0x16264a,
  'all-lost': 0x240c0a,
}
const EMBLEM: Point = [1010, 340]
const NAME_SIZE = 28

export async function drawResult(result: Result, names: readonly string[]): Promise<Buffer> {
  const { width, height, barLeft, barWidth } = PICTURE
  const ending = endingOf(result)
  const ground = GROUNDS[ending]
  const sheet = new Sheet(width, height, ground)
  for (const y of [18, height - 18]) sheet.line([0, y], [width, y], 2, GOLD)
  await writeCentred(sheet, 'N O B U N A G A', [width / 2, 108], 72, GOLD)
  drawEmblem(sheet, ending, ground)

  const full = Math.max(result.nobunaga, ...result.scores, 1)
  const reach = (score: number): number => barLeft + 9 + ((barWidth - 18) * score) / full
  const his = reach(result.nobunaga)
  for (const { who, score, y } of pictureRows(result)) {
    const won = who !== 'nobunaga' && result.winners.includes(who)
    const colour = who === 'nobunaga' ? RED : won ? GOLD : DULL
    if (who === 'nobunaga') drawQuince(sheet, [80, y], 28, ground)
    else if (won) drawSun(sheet, [80, y], 28)
    await writeName(sheet, who === 'nobunaga' ? 'Nobunaga' : (names[who] ?? ''), y)
    await writeCentred(sheet, String(score), [178, y + 24], 72, won ? GOLD : PAPER)
    sheet.line([reach(0), y + 17], [reach(score), y + 17], 9, colour)
    sheet.line([his + 9, y + 3], [his + 9, y + 31], 1.5, RED)
  }
  return sheet.png()
}

async function writeCentred(
  sheet: Sheet,
  text: string,
  [x, y]: Point,
  size: number,
  ink: Colour,
): Promise<void> {
  const line = await lettered(text)
  write(sheet, line, [x - (line.width * size) / 2, y], size, ink)
}

/** A long name is made smaller, to be no longer than a full bar. */
async function writeName(sheet: Sheet, name: string, y: number): Promise<void> {
  const line = await lettered(name)
  const size = Math.min(NAME_SIZE, (PICTURE.barWidth - 4) / line.width)
  write(sheet, line, [PICTURE.barLeft + 2, y - 7], size, PAPER)
}

/** The sun where all have won, his crest where he has, and the one behind the other between them. */
function drawEmblem(sheet: Sheet, ending: Ending, ground: Colour): void {
  const [x, y] = EMBLEM
  if (ending === 'all-won') return drawSun(sheet, EMBLEM, 150)
  if (ending === 'all-lost') return drawQuince(sheet, EMBLEM, 145, BLACK)
  drawSun(sheet, [x - 15, y - 50], 125)
  sheet.disc([x + 45, y + 70], 100, ground)
  drawQuince(sheet, [x + 45, y + 70], 90, ground)
}

function around([x, y]: Point, radius: number, turn: number): Point {
  return [x + radius * Math.sin(turn * 2 * Math.PI), y - radius * Math.cos(turn * 2 * Math.PI)]
}

function drawSun(sheet: Sheet, centre: Point, size: number): void {
  const rays = 12
  sheet.disc(centre, size * 0.55, GOLD)
  for (let ray = 0; ray < rays; ray++) {
    const from = around(centre, size * 0.72, ray / rays)
    sheet.line(from, around(centre, size * 0.95, ray / rays), size * 0.055, GOLD)
  }
}

/** The Oda crest: five petals inside five lobes. */
function drawQuince(sheet: Sheet, centre: Point, size: number, ground: Colour): void {
  const rings = [
    { distance: 0.52, radius: 0.48, colour: RED },
    { distance: 0.44, radius: 0.39, colour: ground },
    { distance: 0.38, radius: 0.2, colour: RED },
  ]
  for (const { distance, radius, colour } of rings) {
    sheet.disc(centre, size * radius * 0.5, colour)
    for (let lobe = 0; lobe < 5; lobe++)
      sheet.disc(around(centre, size * distance, lobe / 5), size * radius, colour)
  }
}
