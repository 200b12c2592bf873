import type { Faction } from '@nobunaga/engine'

export type Emblem = Faction | 'oda' | 'leader'

/** Turns, mirrors, scales and moves a path that is written in absolute pairs of coordinates. */
function put(path: string, { x = 0, y = 0, turn = 0, size = 1, flip = 1 }): string {
  const sin = Math.sin((turn * Math.PI) / 180)
  const cos = Math.cos((turn * Math.PI) / 180)
  return path.replace(/(-?(?<![\d.])[\d.]+),(-?[\d.]+)/g, (_, across: string, down: string) => {
    const a = Number(across) * size * flip
    const b = Number(down) * size
    return `${(x + a * cos - b * sin).toFixed(1)},${(y + a * sin + b * cos).toFixed(1)}`
  })
}

const paired = (path: string): string => path + put(path, { flip: -1 })
const around = (times: number, path: string): string =>
  Array.from({ length: times }, (_, n) => put(path, { turn: (360 * n) / times })).join('')
const disc = (x: number, y: number, r: number): string =>
  `M${x - r},${y}A${r} ${r} 0 0 0 ${x + r},${y}A${r} ${r} 0 0 0 ${x - r},${y}Z`
const leaf = (x: number, y: number, turn: number, size: number): string =>
  put('M0,0C-5,-6 -5,-13 0,-22C5,-13 5,-6 0,0Z', { x, y, turn, size })

const DIAMOND = 'M0,-17L22.5,0L0,17L-22.5,0Z'
const HEXAGON = 'M0,-25L21.7,-12.5L21.7,12.5L0,25L-21.7,12.5L-21.7,-12.5Z'
const PETAL = 'M0,-3C-9,-8 -8,-14 -3,-14Q0,-19 3,-14C8,-14 9,-8 0,-3Z'
const SHELL = HEXAGON + put(HEXAGON, { size: 0.8 }) + put(around(4, PETAL), { size: 0.9 })
const SPARROW =
  'M1.5,-2L7,-5C8,-11 15,-11 17,-5C20,-12 26,-16 33,-15C33,-7 30,0 24,4L31,19L24,22L18,12C10,12 6,6 6,0Z'
const BLOSSOM = 'M0,6C-3,2 -10,3 -10,-3C-10,-7 -4,-7 0,-3C4,-7 10,-7 10,-3C10,3 3,2 0,6Z'
const RACEME = [36, 60, 83, 104, 123, 141, 157, 171]
  .map((turn, n) => put(put(BLOSSOM, { y: -37, turn: -90, size: 1.35 - n * 0.1 }), { turn }))
  .join('')
const RIB = 'M-1,-5L-2.5,-26L2.5,-26L1,-5Z'
const LOBE =
  'M-21,-32C-23,-42 -10,-47 0,-49C10,-47 23,-42 21,-32L16.5,-26C16,-35 8,-38 0,-40C-8,-38 -16,-35 -16.5,-26Z'
const INNER_LOBE =
  'M-14.5,-23C-13,-32 -7,-34 0,-36.5C7,-34 13,-32 14.5,-23C10,-35 -10,-35 -14.5,-23Z'

/** After the families' own emblems, in a square from -50 to 50. Shapes inside shapes are holes. */
export const CRESTS: Record<Emblem, string> = {
  // Four diamonds.
  takeda: paired(put(DIAMOND, { x: 26.5 })) + put(DIAMOND, { y: -20 }) + put(DIAMOND, { y: 20 }),
  // Two sparrows in a ring of bamboo.
  uesugi:
    disc(0, 0, 48) +
    disc(0, 0, 42) +
    leaf(0, -39, 180, 1.15) +
    paired(leaf(3, -39, 128, 1.1) + put(SPARROW, { y: 3 }) + leaf(2, 39, 50, 0.9)) +
    leaf(0, 38, 0, 0.95),
  // Three stars under the stroke for "one".
  mori:
    'M-44,-44Q0,-38 40,-44L46,-29Q0,-33 -39,-27Z' +
    disc(0, -6, 17) +
    disc(-19, 27, 17) +
    disc(19, 27, 17),
  // Azai's three tortoise shells, with the four petals of Asakura's quince.
  'azai-asakura': put(SHELL, { y: -22 }) + paired(put(SHELL, { x: 23.5, y: 19 })),
  // Hanging wisteria.
  honganji: paired(RACEME + leaf(2, -26, 142, 1.35)) + leaf(0, -22, 180, 1.9) + leaf(0, -28, 0, 1),
  // Two bars in a ring.
  ashikaga:
    disc(0, 0, 47) +
    'M-30.5,-22A37.6 37.6 0 0 1 30.5,-22ZM30.5,22A37.6 37.6 0 0 1 -30.5,22ZM-37.5,-5H37.5V5H-37.5Z',
  // The quince of five lobes.
  oda: around(5, LOBE + INNER_LOBE + put(PETAL, { y: -2, size: 1.45 })) + disc(0, 0, 4),
  // A commander's war fan, with the sun on it.
  leader:
    'M-50,-9A66 66 0 0 1 50,-9L21,16A28 28 0 0 0 -21,16Z' +
    disc(0, -13, 12) +
    [-45, -22, 0, 22, 45].map((turn) => put(RIB, { y: 34, turn })).join('') +
    disc(0, 34, 5),
}
