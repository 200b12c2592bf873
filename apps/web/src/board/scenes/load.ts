import { defineAsyncComponent } from 'vue'

type Parts = typeof import('./parts.ts')

/** Importing them again would take a frame, in which the stage is empty. */
let parts: Parts | undefined

/** Call it ahead of a battle, so that the first scene does not wait for its code. */
export async function loadScenes(): Promise<Parts> {
  parts ??= await import('./parts.ts')
  return parts
}

export const AttackScene = defineAsyncComponent(async () => (await loadScenes()).AttackScene)
export const GameResult = defineAsyncComponent(async () => (await loadScenes()).GameResult)
