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
/** The context's clock runs on meanwhile, and a rise that lies in its past is heard as a click. */
const LEAD_SECONDS = 0.02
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
/** The upper tones are for a phone's speaker, which plays little below 500 Hz. */
const drum = (at: number, hertz: number, seconds: number): Tone[] => [
  { at, hertz, sinksTo: hertz / 2, seconds, level: 0.7 },
  { at, hertz: hertz * 2.6, sinksTo: hertz * 1.4, seconds: seconds / 2, level: 0.35 },
  { at, hertz: hertz * 4.4, sinksTo: hertz * 3.2, seconds: seconds * 0.8, level: 0.55 },
]

/**
 * All winning rises through the bright yo scale to a major chord. Some winning rises and sinks back
 * a step. A defeat falls through the dark in scale.
 */
const SOUNDS: Record<SoundName, { tones: Tone[]; vibration: number[] }> = {
  card: { tones: wood(0, 780), vibration: [8] },
  seal: { tones: [...drum(0, 220, 0.14), ...wood(0.09, 930)], vibration: [10, 70, 16] },
  turn: { tones: [...bell(0, 880, 0.7), ...bell(0.14, 1175, 1.1)], vibration: [20, 90, 20] },
  strike: { tones: drum(0, 150, 0.45), vibration: [24] },
  'all-won': {
    tones: [
      ...drum(0, 150, 0.4),
      ...[392, 494, 587, 659, 784].flatMap((hertz, n) => koto(0.1 + n * 0.11, hertz)),
      ...[784, 988, 1175].flatMap((hertz, n) => koto(0.75 + n * 0.05, hertz, 1.8)),
    ],
    vibration: [20, 70, 20, 70, 60],
  },
  'some-won': {
    tones: [...drum(0, 150, 0.4), ...koto(0.15, 587), ...koto(0.4, 880), ...koto(0.65, 784, 1.6)],
    vibration: [20, 120, 40],
  },
  'all-lost': {
    tones: [
      ...[932, 880, 622].flatMap((hertz, n) => koto(n * 0.3, hertz)),
      ...bell(1, 147, 2.6),
      ...koto(1, 587, 1.8),
    ],
    vibration: [90],
  },
}

let resting: ReturnType<typeof setTimeout> | undefined

function schedule(context: AudioContext, { at, hertz, sinksTo, seconds, level }: Tone): void {
  const begin = context.currentTime + LEAD_SECONDS + at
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
