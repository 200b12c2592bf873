import { byFaction, type Faction } from '@nobunaga/engine'
import en from '@nobunaga/words/texts/en/board'
import ja from '@nobunaga/words/texts/ja/board'
import zhHant from '@nobunaga/words/texts/zh-Hant/board'

/** Besides those that the app shows in each language. */
const OTHER_NAMES: Record<Faction, string[]> = {
  takeda: ['たけだ'],
  uesugi: ['うえすぎ'],
  mori: ['もうり', 'Mouri'],
  'azai-asakura': ['浅井・朝仓', 'あざい・あさくら', 'Asai-Asakura'],
  honganji: ['本愿寺', 'ほんがんじ'],
  ashikaga: ['足利', 'あしかが', 'Ashikaga shogunate'],
}

/** Each faction's names in English, Chinese and Japanese, with and without 家, "house". */
export const FACTION_NAMES = byFaction((faction) => {
  const shown = [en, ja, zhHant].map(({ factions }) => factions[faction].replace(/家$/, ''))
  return [...new Set([...shown, ...OTHER_NAMES[faction]])].flatMap((name) => [name, `${name}家`])
})
