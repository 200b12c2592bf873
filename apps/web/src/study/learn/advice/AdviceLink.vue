<script setup lang="ts">
import { t } from '../../../base/words/i18n.ts'
import UiIcon from '../../../base/ui/UiIcon.vue'
import type { Advice } from './pieces.ts'

defineProps<{ advice: Advice }>()
</script>

<template>
  <RouterLink :to="`/advice#${advice}`" class="advice-link small">
    <UiIcon name="book" />{{ t('advice.link', { title: t(`advice.${advice}.title`) }) }}
  </RouterLink>
</template>

<style scoped>
.advice-link {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  width: fit-content;
  min-height: var(--target);
  color: inherit;
}
</style>
