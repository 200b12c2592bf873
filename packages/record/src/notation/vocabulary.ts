import { FACTIONS, type Faction, type Seat } from '@nobunaga/engine'
import { FACTION_NAMES } from '../factions.ts'
import { Scanner, terms, type Term, type Word } from './scanner.ts'
import { simplify, type Simplified } from './simplify.ts'

/** What a word among cards and picks can stand for. */
type Meaning = Faction | Seat | 'leader' | 'nobunaga' | 'filler'
export type GameWord = Word<Meaning>

const AZAI = ['Azai', '浅井家', '淺井家', 'Asai', 'Asakura', '朝倉', '朝倉家', 'あさくら']
const FILLERS = [
  ...['takes', 'took', 'gets', 'got', 'picks', 'picked', 'chooses', 'chose', 'attacks', 'attacked'],
  ...['column', 'market', 'and', 'then', 'x'],
]

const GAME_TERMS: readonly Term<Meaning>[] = [
  ...FACTIONS.flatMap((faction) =>
    // "As" is left to Ashikaga, though Azai is also spelt Asai.
    [faction, ...FACTION_NAMES[faction]].flatMap((name) =>
      terms(faction, [name], { begun: !name.startsWith('Asai') }),
    ),
  ),
  ...terms('azai-asakura', AZAI),
  ...terms('leader', ['leader', 'leader card', '筆頭カード', '筆頭卡', 'ひっとう'], {
    begun: true,
  }),
  ...terms('nobunaga', ['Nobunaga', '信長', 'ノブナガ'], { begun: true }),
  ...terms('filler', [...FILLERS, 'the', 'と', 'が', '和', '列', '枚', '張']),
]

/** For cards and picks, and with `names`, for those players too. */
export function gameScanner(source: Simplified, names: readonly string[] = []): Scanner<Meaning> {
  const players = names.flatMap((name, seat) => terms(seat, [name], { begun: true }))
  return new Scanner(source, [...GAME_TERMS, ...players])
}

export function gameWords(typed: string, names: readonly string[] = []): GameWord[] {
  return [...gameScanner(simplify(typed), names).words()]
}

export function factionsOf({ meanings }: GameWord): Faction[] {
  return FACTIONS.filter((faction) => meanings.includes(faction))
}

export function isName({ meanings }: GameWord): boolean {
  return meanings.some((meaning) => typeof meaning === 'number')
}

/** Whether it can be read as anything but a player's name. */
export function isOfGame({ meanings, number }: GameWord): boolean {
  return number !== undefined || meanings.some((one) => typeof one === 'string' && one !== 'filler')
}
