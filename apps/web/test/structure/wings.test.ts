import { join } from 'node:path'
import { Linter } from 'eslint'
import { expect, test } from 'vitest'
import { wings } from '../../../../scripts/lint/wings.js'

const root = join(import.meta.dirname, '../../../..')
const config = {
  files: ['**/*.ts'],
  plugins: { local: { rules: { wings } } },
  rules: { 'local/wings': 'error' },
}

test.each([
  ['play/chat/a.ts', `import '../../people/groups/b.ts'`, undefined],
  ['play/chat/a.ts', `import '../games/b.ts'`, undefined],
  ['table/a.ts', `import './turns/b.ts'`, undefined],
  ['people/groups/a.ts', `import '../../play/chat/b.ts'`, /^people imports only .* play/],
  ['study/review/a.ts', `export * from '../../notices/b.ts'`, /^study imports only .* notices/],
  ['play/games/a.ts', `import('../chat/b.ts')`, /^games imports only .* chat/],
  ['table/model/a.ts', `import '../view.ts'`, /^model imports only .* view.ts/],
  ['play/dice/a.ts', `import '../games/b.ts'`, /^Give .*play\/dice a floor/],
])('the linter judges %s with %s', (file, source, objection) => {
  const said = new Linter({ cwd: root }).verify(source, config, join(root, 'apps/server/src', file))
  expect(said.map(({ message }) => message)).toEqual(
    objection ? [expect.stringMatching(objection)] : [],
  )
})
