import {
  PORTRAITS,
  RUNG_GENERALS,
  type General,
  type Occupant,
  type Portrait,
} from '@nobunaga/protocol'

/** The name of a view in faces.svg. */
export type Face = Portrait | General

export type Sitter = Pick<Occupant, 'name' | 'bot' | 'portrait'>

/** The helmets, hats and masks, which say nothing of their wearer's sex or age. */
const FOR_ANYONE = PORTRAITS.slice(0, PORTRAITS.indexOf('princess'))

/** It follows from the name, so it is the same at every table where no one else has it. */
export function defaultPortrait(name: string, taken: readonly (Face | undefined)[] = []): Portrait {
  const sum = [...name].reduce((total, sign) => total + (sign.codePointAt(0) ?? 0), 0)
  const start = sum % FOR_ANYONE.length
  const inTurn = [...FOR_ANYONE.slice(start), ...FOR_ANYONE.slice(0, start)]
  return inTurn.find((portrait) => !taken.includes(portrait)) ?? 'crescent'
}

function ownFace({ name, bot, portrait }: Sitter): Face | undefined {
  return bot ? RUNG_GENERALS.find((general) => name.startsWith(general)) : portrait
}

/** Each seat's face. Whoever has chosen none gets one that no one else at the table has. */
export function facesAt(players: readonly Sitter[]): Face[] {
  const taken = players.map(ownFace)
  return players.map(({ name }, seat) => (taken[seat] ??= defaultPortrait(name, taken)))
}
