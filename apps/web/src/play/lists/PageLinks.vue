<script setup lang="ts">
import type { IconName } from '../../base/ui/icons.ts'
import { t } from '../../base/words/i18n.ts'
import LinkRow from './LinkRow.vue'

/** Each is the path of a page, and the name of its texts. */
const ICONS = {
  rules: 'book',
  advice: 'check',
  puzzles: 'hint',
  ladder: 'flag',
  programs: 'bot',
  sample: 'chart',
  score: 'edit',
  import: 'upload',
} satisfies Record<string, IconName>

/** The slot's rows come first. */
defineProps<{ title?: string; pages?: readonly (keyof typeof ICONS)[] }>()
</script>

<template>
  <section class="stack">
    <h2 v-if="title">{{ title }}</h2>
    <ul class="plain-list stack">
      <slot />
      <LinkRow
        v-for="page in pages"
        :key="page"
        :to="`/${page}`"
        :icon="ICONS[page]"
        :title="t(`home.links.${page}.title`)"
      >
        {{ t(`home.links.${page}.text`) }}
      </LinkRow>
    </ul>
  </section>
</template>

<style scoped>
.stack {
  --gap: var(--space-2);
}
</style>
