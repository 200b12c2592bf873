export type SoundName = 'card' | 'seal' | 'turn' | 'strike' | 'all-won' | 'some-won' | 'all-lost'

interface Tone {
  /** Seconds after the sound begins. */
  readonly at: number
  readonly hertz: number
  /** Where the pitch ends, as that of a drum's skin sinks. */
  readonly sinksTo?: number
  readonly seconds: number
  readonly level: number
}

const VOLUME = 0.16
const SILENT = 0.0001
const RISE_SECONDS = 0.004
/** A running context keeps a phone's speaker powered. */
const REST_AFTER_MS = 4000

/** Overtones as multiples of the pitch. Each is fainter and shorter than the last. */
function ring(at: number, hertz: number, seconds: number, overtones: readonly number[]): Tone[] {
  return overtones.map((multiple, n) => ({
    at,
    hertz: hertz * multiple,
    seconds: seconds / (1 + n * 0.7),
    level: 0.6 / (1 + n) ** 1.5,
  }))
}

const koto = (at: number, hertz: number, seconds = 0.9): Tone[] =>
  ring(at, hertz, seconds, [1, 2, 3, 4, 5])
const bell = (at: number, hertz: number, seconds: number): Tone[] =>
  ring(at, hertz, seconds, [1, 2.01, 2.76, 5.4])
const wood = (at: number, hertz: number): Tone[] => ring(at, hertz, 0.07, [1, 2.3])
/** The upper tone is for a phone's speaker, which cannot play the lower. */
const drum = (at: number, hertz: number, seconds: number): Tone[] => [
  { at, hertz, sinksTo: hertz / 2, seconds, level: 1 },
  { at, hertz: hertz * 2.6, sinksTo: hertz * 1.4, seconds: seconds / 2, level: 0.5 },
]

/** Wins rise through the bright yo scale on D. A defeat falls through the dark in scale. */
const SOUNDS: Record<SoundName, { tones: Tone[]; vibration: number[] }> = {
  card: { tones: wood(0, 620), vibration: [8] },
  seal: { tones: [...drum(0, 220, 0.14), ...wood(0.09, 930)], vibration: [10, 70, 16] },
  turn: { tones: [...bell(0, 880, 0.7), ...bell(0.14, 1175, 1.1)], vibration: [20, 90, 20] },
  strike: { tones: drum(0, 150, 0.45), vibration: [24] },
  'all-won': {
    tones: [
      ...drum(0, 150, 0.4),
      ...[294, 392, 440, 494, 587].flatMap((hertz, n) => koto(0.1 + n * 0.11, hertz)),
      ...koto(0.75, 784, 1.8),
      ...bell(0.75, 1175, 2),
    ],
    vibration: [20, 70, 20, 70, 60],
  },
  'some-won': {
    tones: [...drum(0, 150, 0.4), ...koto(0.15, 294), ...koto(0.4, 440), ...koto(0.65, 392, 1.6)],
    vibration: [20, 120, 40],
  },
  'all-lost': {
    tones: [
      ...[466, 440, 311].flatMap((hertz, n) => koto(n * 0.3, hertz)),
      ...bell(1, 147, 2.6),
      ...koto(1, 294, 1.8),
    ],
    vibration: [90],
  },
}

let resting: ReturnType<typeof setTimeout> | undefined

function schedule(context: AudioContext, { at, hertz, sinksTo, seconds, level }: Tone): void {
  const begin = context.currentTime + at
  const end = begin + seconds
  const oscillator = new OscillatorNode(context)
  oscillator.frequency.setValueAtTime(hertz, begin)
  if (sinksTo) oscillator.frequency.exponentialRampToValueAtTime(sinksTo, end)
  const envelope = new GainNode(context, { gain: 0 })
  envelope.gain.setValueAtTime(0, begin)
  envelope.gain.linearRampToValueAtTime(level * VOLUME, begin + RISE_SECONDS)
  envelope.gain.exponentialRampToValueAtTime(SILENT, end)
  oscillator.connect(envelope).connect(context.destination)
  oscillator.start(begin)
  oscillator.stop(end)
}

export function play(context: AudioContext, name: SoundName): void {
  const { tones, vibration } = SOUNDS[name]
  for (const tone of tones) schedule(context, tone)
  clearTimeout(resting)
  resting = setTimeout(() => void context.suspend(), REST_AFTER_MS)
  // Safari has no vibration.
  if ('vibrate' in navigator) navigator.vibrate(vibration)
}
