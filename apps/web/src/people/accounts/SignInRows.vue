<script setup lang="ts">
import type { SignIn } from '@nobunaga/protocol'
import { t } from '../../base/words/i18n.ts'
import { momentText } from '../../base/words/moments.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import UiConfirm from '../../base/ui/UiConfirm.vue'
import AccessRow from './AccessRow.vue'

defineProps<{ signIns: readonly SignIn[] }>()
defineEmits<{ end: [id: string] }>()

const nameOf = ({ label }: SignIn): string => label ?? t('account.signIns.unknown')
</script>

<template>
  <ul v-if="signIns.length > 0" class="plain-list">
    <AccessRow
      v-for="signIn in signIns"
      :key="signIn.id"
      :name="nameOf(signIn)"
      :data-kind="signIn.kind"
    >
      <p v-if="signIn.kind === 'token'" class="small">
        {{ t(`account.tokens.${signIn.scope}.label`) }}
      </p>
      <p class="small muted">
        {{ t('account.signIns.since', { when: momentText(signIn.createdAt) }) }}
      </p>
      <p v-if="signIn.usedAt && !signIn.current" class="small muted">
        {{ t('account.signIns.used', { when: momentText(signIn.usedAt) }) }}
      </p>
      <template #action>
        <UiBadge v-if="signIn.current" tone="good">{{ t('account.signIns.current') }}</UiBadge>
        <UiConfirm
          v-else
          :title="t('account.signIns.end')"
          :text="t('account.signIns.endText', { name: nameOf(signIn) })"
          :aria-description="nameOf(signIn)"
          @confirm="$emit('end', signIn.id)"
        />
      </template>
    </AccessRow>
  </ul>
</template>
