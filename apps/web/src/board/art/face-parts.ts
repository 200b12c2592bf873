/** A shape on a field of 100 by 100. With a `width` it is a line of that colour. */
export interface Layer {
  readonly d: string
  readonly colour: string
  readonly width?: number
}

// No one wears a faction's colour.
export const INK = 'var(--card-ink)'
export const PAPER = 'var(--card-paper)'
export const SKIN = 'var(--skin)'
export const SHADE = 'var(--skin-shade)'
export const GOLD = '#d9a72e'
export const IRON = '#4d4a48'
export const SILVER = '#b9b6b0'
export const STRAW = '#c9a468'
export const ROUGE = '#d9604c'

export const fill = (colour: string, d: string): Layer => ({ d, colour })
export const line = (colour: string, width: number, d: string): Layer => ({ d, colour, width })
/** Pale shapes need an edge, as the ground is pale too. */
export const edged = (colour: string, d: string): Layer[] => [line(INK, 2.2, d), fill(colour, d)]
export const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`

export const SHOULDERS = 'M8 104c2-20 18-27 42-27s40 7 42 27Z'
export const HEAD = 'M33 46c0-22 34-22 34 0v10c0 12-9 20-17 20s-17-8-17-20Z'

export const armour = (colour: string): Layer[] => [
  ...edged(colour, SHOULDERS),
  line(GOLD, 1.4, 'M22 86q28-5 56 0M16 92q34-5 68 0'),
]

export const robe = (colour: string): Layer[] => [
  ...edged(colour, SHOULDERS),
  ...edged(PAPER, 'M38 76h24L50 93Z'),
  fill(SHADE, 'M43 72h14v5l-7 9-7-9Z'),
]

export const bareHead = [
  ...edged(SHADE, disc(32, 56, 3.5) + disc(68, 56, 3.5)),
  ...edged(SKIN, HEAD),
]

/** A kabuto with the face in it. Its crest goes on top. */
export const helmet = (colour: string): Layer[] => [
  ...armour(colour),
  ...edged(colour, 'M17 70q3-20 14-29h38q11 9 14 29-33 8-66 0Z'),
  line(GOLD, 1.4, 'M20 64h60M23 57h54'),
  ...edged(SKIN, HEAD),
  line(ROUGE, 2, 'M34 65q5 12 16 12t16-12M45 83l5-6 5 6'),
  ...edged(colour, 'M29 43c0-26 42-26 42 0l8-3 2 10-14-2q-17-6-34 0l-14 2 2-10Z'),
  line(GOLD, 1.2, 'M32 45q18-6 36 0'),
]

/** The shaven crown and the topknot. */
export const topknot = (colour: string): Layer[] => [
  ...edged(colour, 'M46 30l-1-11q5-4 10 0l-1 11Z'),
  ...bareHead,
  ...edged(colour, 'M32 53q-4-17 9-22-3 9-6 13ZM68 53q4-17-9-22 3 9 6 13ZM47 27h6v7q-3 2-6 0Z'),
]

export const hair = fill(INK, 'M31 55C25 18 75 18 69 55q-3-7-4-13-15-6-30 0-1 6-4 13Z')

export const EYES = {
  open: [fill(INK, disc(42.5, 56, 2) + disc(57.5, 56, 2))],
  keen: [fill(INK, 'M37.5 54.5q6-.5 9 3-6 2.5-9-3ZM62.5 54.5q-6-.5-9 3 6 2.5 9-3Z')],
  merry: [line(INK, 1.8, 'M39 57q3.5-4 7 0M54 57q3.5-4 7 0')],
  closed: [line(INK, 1.8, 'M39 55.5q3.5 3 7 0M54 55.5q3.5 3 7 0')],
  wide: [
    ...edged(PAPER, disc(42.5, 56, 3) + disc(57.5, 56, 3)),
    fill(INK, disc(43, 56, 1.5) + disc(57, 56, 1.5)),
  ],
}

export const BROWS = {
  level: line(INK, 1.6, 'M38.5 51q4-1.5 7.5 0M54 51q3.5-1.5 7.5 0'),
  fierce: line(INK, 2.6, 'M37.5 49.5l9 3M62.5 49.5l-9 3'),
  raised: line(INK, 1.6, 'M38 51q4-1 7.5-3.5M62 51q-4-1-7.5-3.5'),
}

export const MOUTHS = {
  smile: [line(INK, 1.7, 'M45 66.5q5 4 10 0')],
  firm: [line(INK, 1.7, 'M46 68h8')],
  smirk: [line(INK, 1.7, 'M45.5 68q6 1.5 10-2.5')],
  grin: edged(PAPER, 'M43.5 66h13q-1.5 5-6.5 5t-6.5-5Z'),
  round: [fill(INK, disc(50, 68.5, 2.4))],
  painted: [fill(ROUGE, 'M46 67q2-2 4-.8 2-1.2 4 .8-4 4.5-8 0Z')],
}

export const nose = line(SHADE, 1.6, 'M50 57l-1.5 5h3')
export const moustache = (colour: string): Layer =>
  fill(colour, 'M50 63q-7-1.5-12 5 7 0 12-2.5 5 2.5 12 2.5-5-6.5-12-5Z')
export const goatee = fill(INK, 'M47 71.5h6l-3 9Z')
export const beard = (colour: string): Layer[] =>
  edged(colour, 'M33 57q4 8 9 7 8-3 16 0 5 1 9-7l2 12-4-1-1 9-5-1-9 9-9-9-5 1-1-9-4 1Z')
