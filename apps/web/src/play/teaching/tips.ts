import { factionsIn, strength, type Faction } from '@nobunaga/engine'
import { t } from '../../base/words/i18n.ts'
import type { Sitting } from '../../board/sitting.ts'
import { happeningOf } from '../../board/steps.ts'
import { factionName, paragraph } from '../../board/words/names.ts'
import { tieReasons } from '../../board/words/reasons.ts'

/** What the coach looks at. `moves` are those that the viewer is being asked to choose from. */
export type Scene = Pick<Sitting, 'step' | 'voice' | 'counted' | 'moves'>

const picks = ({ step, moves }: Scene): boolean =>
  step.position.phase === 'preparation' && moves.length > 0
const inBattle = ({ step }: Scene): boolean => step.position.phase === 'battle'

/** Outside a battle the coach speaks only while the table waits for the viewer, who then has time. */
const OCCASIONS = {
  values: (scene) => scene.moves.length > 0,
  leftOver: picks,
  lead: ({ moves }) => moves.some(({ type }) => type === 'take-leader'),
  figures: (scene) => picks(scene) && scene.counted,
  battle: (scene) => inBattle(scene) && scene.step.position.campaign === 1,
  second: (scene) => picks(scene) && scene.step.position.campaign === 2,
  tie: (scene) => (picks(scene) || inBattle(scene)) && tiesIn(scene).length > 0,
  passing: (scene) => inBattle(scene) && scene.step.position.attacked.length > 0,
} satisfies Record<string, (scene: Scene) => boolean>

export type Tip = keyof typeof OCCASIONS
export const TIPS = Object.keys(OCCASIONS) as Tip[]

/** The first thing on the table that has not been explained yet. */
export function tipAt(scene: Scene, read: readonly Tip[]): Tip | undefined {
  return TIPS.find((tip) => !read.includes(tip) && OCCASIONS[tip](scene))
}

export function tipText(scene: Scene, tip: Tip): string {
  return paragraph([...(tip === 'tie' ? tiesIn(scene).slice(0, 1) : []), t(`coach.lessons.${tip}`)])
}

/** The tie that just decided an attack, and the viewer's own with Nobunaga. No hidden hand is told. */
function tiesIn({ step, voice }: Scene): string[] {
  const { position } = step
  const { viewer } = voice
  const attack = happeningOf(step, 'attack')
  const his = (faction: Faction): number => strength(position, 'nobunaga', faction)
  const level = factionsIn(position.nobunaga.plan).filter(
    (faction) => viewer !== null && strength(position, viewer, faction) === his(faction),
  )
  return [
    ...(attack ? tieReasons(voice, attack) : []),
    ...level.map((faction) => t('coach.level', { n: his(faction), faction: factionName(faction) })),
  ]
}
