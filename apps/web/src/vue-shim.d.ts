// The linter's type checker cannot read .vue files. vue-tsc can, and ignores this.
declare module '*.vue' {
  import type { DefineComponent } from 'vue'
  const component: DefineComponent
  export default component
}
