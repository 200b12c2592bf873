<script setup lang="ts">
import type { Faction } from '@nobunaga/engine'
import { t } from '../../src/base/words/i18n.ts'

defineProps<{ faction: Faction; text: string }>()
</script>

<!-- The type check runs this file: a line that should be refused, and is not, fails it. -->
<template>
  <p>{{ t(`board.factions.${faction}`) }}</p>
  <p>{{ t('board.points', { n: 2 }) }}</p>
  <!-- @vue-expect-error no such key -->
  <p :title="t('ui.clsoe')" />
  <!-- @vue-expect-error any string -->
  <p :title="t(`board.factions.${text}`)" />
  <p>
    <!-- @vue-expect-error a parameter is missing -->
    {{ t('board.log.took', { name: text }) }}
  </p>
</template>
