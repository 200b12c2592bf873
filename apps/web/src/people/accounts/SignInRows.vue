<script setup lang="ts">
import type { SignIn } from '@nobunaga/protocol'
import { t } from '../../base/words/i18n.ts'
import { momentText } from '../../base/words/moments.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import UiConfirm from '../../base/ui/UiConfirm.vue'

defineProps<{ signIns: readonly SignIn[] }>()
defineEmits<{ end: [id: string] }>()

const nameOf = ({ label }: SignIn): string => label ?? t('account.signIns.unknown')
</script>

<template>
  <ul v-if="signIns.length > 0" class="plain-list">
    <li v-for="signIn in signIns" :key="signIn.id" :data-kind="signIn.kind">
      <div>
        <strong>{{ nameOf(signIn) }}</strong>
        <p v-if="signIn.kind === 'token'" class="small">
          {{ t(`account.tokens.${signIn.scope}.label`) }}
        </p>
        <p class="small muted">
          {{ t('account.signIns.since', { when: momentText(signIn.createdAt) }) }}
        </p>
        <p v-if="signIn.usedAt && !signIn.current" class="small muted">
          {{ t('account.signIns.used', { when: momentText(signIn.usedAt) }) }}
        </p>
      </div>
      <UiBadge v-if="signIn.current" tone="good">{{ t('account.signIns.current') }}</UiBadge>
      <UiConfirm
        v-else
        :title="t('account.signIns.end')"
        :text="t('account.signIns.endText', { name: nameOf(signIn) })"
        :aria-description="nameOf(signIn)"
        @confirm="$emit('end', signIn.id)"
      />
    </li>
  </ul>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--space-3);
  padding-block: var(--space-2);
  border-bottom: 1px solid var(--line);
}
</style>
