<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiChoices from '../../base/ui/UiChoices.vue'

defineProps<{ view: View }>()
const part = defineModel<'chat' | 'notes'>({ required: true })
const parts = computed(() =>
  (['chat', 'notes'] as const).map((value) => ({ value, label: t(`chat.parts.${value}`) })),
)
</script>

<template>
  <UiChoices
    v-if="!view.byKey"
    v-model="part"
    :label="t('chat.title')"
    :options="parts"
    hide-label
  />
</template>
