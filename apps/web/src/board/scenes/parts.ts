export { default as AttackScene } from './AttackScene.vue'
export { default as GameResult } from './GameResult.vue'
