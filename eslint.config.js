import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import regexp from 'eslint-plugin-regexp'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import ts from 'typescript-eslint'
import { knownSlots } from './scripts/lint/known-slots.js'
import { wings } from './scripts/lint/wings.js'

/** Both the server and the app load the record's package. */
const RECORD_IMPORTS = [
  '@nobunaga/(engine|protocol|words(/texts/.*)?)',
  '@exodus/bytes/.*',
  'jsonc-parser',
]

const forbid = (files, ...patterns) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
})
const only = (allowed) => ({
  regex: `^(?!\\.|(${allowed.join('|')})$)`,
  message: `This folder may import only: ${allowed.join(', ') || 'its own files'}.`,
})
const notPackage = (name) => ({ regex: `^@nobunaga/${name}`, message: 'Imports go one way.' })
const notByPath = {
  regex: '^\\..*/(packages|apps|engine|bots|protocol|words|record|server|web)/src/',
  message: 'Import a package by its name.',
}

const botsOnDemand = {
  regex: '^@nobunaga/bots',
  allowTypeImports: true,
  message: 'Bots load on demand, in a *.worker.ts.',
}

const onDemand = [
  botsOnDemand,
  { regex: '^@nobunaga/words/all$', message: 'Texts load on demand, through base/words/i18n.ts.' },
]

/** The build fills nothing in, and the oldest browsers that index.html names lack these. */
const tooNew = [
  'AbortSignal.any',
  'Array.fromAsync',
  'Map.groupBy',
  'Object.groupBy',
  'Promise.withResolvers',
  'URL.canParse',
  'URL.parse',
].map((name) => {
  const [object, property] = name.split('.')
  return { object, property, message: 'Safari 16.4 or Chrome 111 lacks it.' }
})

const noClockOrChance = {
  files: ['packages/{engine,bots}/src/**', 'apps/server/src/table/**'],
  rules: {
    'no-restricted-properties': [
      'error',
      { object: 'Math', property: 'random' },
      { object: 'Date', property: 'now' },
      ...tooNew,
    ],
  },
}

const oldestBrowsers = {
  files: ['apps/web/{src,service-worker}/**', 'packages/*/src/**'],
  // Only the server runs its schemas.
  ignores: ['packages/protocol/src/notices.ts'],
  rules: { 'no-restricted-properties': ['error', ...tooNew] },
}

const oneDeclarationALine = {
  rules: {
    'one-var': ['error', 'never'],
    'no-restricted-syntax': [
      'error',
      {
        selector:
          "VariableDeclarator[id.type='ArrayPattern'] > ArrayExpression.init[elements.length>1]",
        message: 'Write one declaration a line.',
      },
    ],
  },
}

export default defineConfig(
  globalIgnores(['**/dist/', '**/.turbo/', '**/test-results/']),
  { plugins: { local: { rules: { 'known-slots': knownSlots, wings } } } },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  {
    files: ['{packages,apps}/*/src/**/*.{ts,vue}'],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.vue'] } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['**/*.vue'],
    languageOptions: {
      parser: vue.configs['flat/base'].at(-1).languageOptions.parser,
      parserOptions: { parser: ts.parser },
    },
    rules: {
      'local/known-slots': 'error',
      'vue/no-v-html': 'error',
      'vue/no-bare-strings-in-template': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  // Users' text may meet any pattern, so each must take linear time.
  {
    files: ['{packages,apps}/*/{src,public}/**/*.{js,ts,vue}'],
    plugins: { regexp },
    rules: {
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': ['error', { report: 'potential' }],
    },
  },
  // The type checker knows the globals of each platform.
  { rules: { 'no-undef': 'off', eqeqeq: 'error' } },
  {
    files: ['**/{test,e2e}/**'],
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  // The search indexes typed arrays in its inner loops, where a check for `undefined` is dead code.
  { files: ['packages/bots/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  forbid('packages/engine/src/**', only([]), notByPath),
  forbid('packages/bots/src/**', only(['@nobunaga/engine']), notByPath),
  forbid('packages/protocol/src/**', only(['@nobunaga/engine', 'zod']), notByPath),
  forbid(
    'packages/words/src/**',
    only(['@nobunaga/bots', '@nobunaga/engine', '@nobunaga/protocol']),
    notByPath,
    botsOnDemand,
  ),
  forbid('packages/record/src/**', only(RECORD_IMPORTS), notByPath),
  forbid('apps/server/src/**', notPackage('web'), notByPath),
  forbid('apps/server/src/table/**', only(['@nobunaga/engine', '@nobunaga/protocol']), notByPath),
  forbid('apps/web/src/**', notPackage('server'), notByPath, ...onDemand),
  forbid('apps/web/src/**/*.worker.ts', notPackage('server'), notByPath),
  { files: ['apps/*/src/**/*.{ts,vue}'], rules: { 'local/wings': 'error' } },
  oldestBrowsers,
  noClockOrChance,
  oneDeclarationALine,
  prettier,
)
