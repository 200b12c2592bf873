import { defineAsyncComponent } from 'vue'

/** Call it ahead of a battle, so that the first scene does not wait for its code. */
export const loadScenes = (): Promise<typeof import('./parts.ts')> => import('./parts.ts')

export const AttackScene = defineAsyncComponent(async () => (await loadScenes()).AttackScene)
export const GameResult = defineAsyncComponent(async () => (await loadScenes()).GameResult)
