<script setup lang="ts">
import UiNotice from '../../base/ui/UiNotice.vue'
import { t } from '../../base/words/i18n.ts'
import AccountLink from './AccountLink.vue'
import { useBarrier } from './barrier.ts'

/** The slot holds what would make a visitor an account. */
const barrier = useBarrier()
</script>

<template>
  <UiNotice v-if="barrier" icon="lock" data-barrier>
    {{ t(`errors.${barrier}`) }}
    <template #actions><AccountLink /></template>
  </UiNotice>
  <slot v-else />
</template>
