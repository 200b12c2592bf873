export { default as faults } from './en/faults.ts'
export { default as options } from './en/options.ts'
