<script setup lang="ts">
import { t } from '../words/i18n.ts'
</script>

<template>
  <span class="ui-logo"
    ><img src="/icon.svg" alt="" width="28" height="28" />{{ t('ui.name') }}</span
  >
</template>

<style scoped>
.ui-logo {
  display: inline-flex;
  /* Where the name has no room, it wraps out of sight rather than being cut. */
  flex-wrap: wrap;
  height: 28px;
  overflow: hidden;
  align-items: center;
  gap: var(--space-2);
  font: 700 var(--text-lg) / 1 var(--font-display);
  letter-spacing: 0.04em;
  white-space: nowrap;
}
</style>
