export { default as faults } from './ja/faults.ts'
export { default as options } from './ja/options.ts'
