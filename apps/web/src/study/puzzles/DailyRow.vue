<script setup lang="ts">
import LinkRow from '../../play/lists/LinkRow.vue'
import { t } from '../../base/words/i18n.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import { useDaily } from './daily.ts'

const daily = useDaily()
</script>

<template>
  <LinkRow
    :to="daily.to"
    :icon="daily.state === 'solved' ? 'check' : 'star'"
    :title="t('puzzles.daily.title')"
    :urgent="daily.state === 'open'"
  >
    {{ t(`puzzles.daily.${daily.state}`) }}
    <template v-if="daily.streak > 1" #badges>
      <UiBadge tone="gold">{{ t('puzzles.daily.streak', { n: daily.streak }) }}</UiBadge>
    </template>
  </LinkRow>
</template>
