import { join } from 'node:path'
import { Linter } from 'eslint'
import vue from 'eslint-plugin-vue'
import { expect, test } from 'vitest'
import { knownSlots } from '../../../../scripts/lint/known-slots.js'

test.each([
  ['<LinkRow>Text<template #badges>Won</template></LinkRow>', []],
  [
    '<LinkRow><template v-if="won" #aside>Won</template></LinkRow>',
    ['LinkRow has no slot "aside".'],
  ],
  ['<UiIcon>Won</UiIcon>', ['UiIcon has no slot "default".']],
])('the linter says of %s: %j', (template, faults) => {
  const source = `<script setup>
    import LinkRow from './LinkRow.vue'
    const UiIcon = defineAsyncComponent(() => import('../../base/ui/UiIcon.vue'))
    </script><template>${template}</template>`
  const config = {
    files: ['**/*.vue'],
    languageOptions: { parser: vue.configs['flat/base'].at(-1).languageOptions.parser },
    plugins: { local: { rules: { slots: knownSlots } } },
    rules: { 'local/slots': 'error' },
  }
  const said = new Linter().verify(
    source,
    config,
    join(import.meta.dirname, '../../src/play/lists/Row.vue'),
  )
  expect(said.map(({ message }) => message)).toEqual(faults)
})
