import { byFaction, type Faction } from '@nobunaga/engine'

const NAMES: Record<Faction, string[]> = {
  takeda: ['武田', 'たけだ'],
  uesugi: ['上杉', 'うえすぎ'],
  mori: ['毛利', 'もうり', 'Mouri'],
  'azai-asakura': ['浅井・朝倉', '淺井・朝倉', '浅井・朝仓', 'あざい・あさくら', 'Asai-Asakura'],
  honganji: ['本願寺', '本愿寺', 'ほんがんじ'],
  ashikaga: ['足利', '足利幕府', 'あしかが', 'Ashikaga shogunate'],
}

/** Each faction's names in English, Chinese and Japanese, with and without 家, "house". */
export const FACTION_NAMES = byFaction((faction) =>
  NAMES[faction].flatMap((name) => [name, `${name}家`]),
)
