export { makeTemplate as setup } from './template.ts'
