<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiDialog from '../../base/ui/UiDialog.vue'
import WholeAccount from './WholeAccount.vue'

const open = ref(false)
</script>

<template>
  <UiButton @click="open = true">{{ t('claims.account.title') }}</UiButton>
  <UiDialog v-model:open="open" :title="t('claims.account.title')"><WholeAccount /></UiDialog>
</template>
