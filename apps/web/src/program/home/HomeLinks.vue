<script setup lang="ts">
import LinkRow from '../../play/lists/LinkRow.vue'
import { t } from '../../base/words/i18n.ts'
import type { IconName } from '../../base/ui/icons.ts'

/** Each is the path of a page, and the name of its texts. */
const LINKS = {
  learn: 'flag',
  rules: 'book',
  advice: 'check',
  puzzles: 'hint',
  sample: 'chart',
  history: 'star',
  progress: 'user',
  score: 'edit',
  import: 'upload',
} satisfies Record<string, IconName>
</script>

<template>
  <section class="stack">
    <h2>{{ t('home.links.title') }}</h2>
    <ul class="plain-list stack">
      <LinkRow
        v-for="(icon, name) in LINKS"
        :key="name"
        :to="`/${name}`"
        :icon
        :title="t(`home.links.${name}.title`)"
      >
        {{ t(`home.links.${name}.text`) }}
      </LinkRow>
    </ul>
  </section>
</template>

<style scoped>
.stack {
  --gap: var(--space-2);
}
</style>
