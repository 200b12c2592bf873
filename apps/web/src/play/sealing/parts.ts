// One file to fetch, for a game in which a player may seal.
export { default as SealBar } from './SealBar.vue'
export { default as SealTools } from './SealTools.vue'
