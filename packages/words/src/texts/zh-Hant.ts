export { default as faults } from './zh-Hant/faults.ts'
export { default as options } from './zh-Hant/options.ts'
