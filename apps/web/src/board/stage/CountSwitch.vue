<script setup lang="ts">
import { t } from '../../locales/i18n.ts'
import { useSettings } from '../../ui/settings.ts'
import UiSwitch from '../../ui/UiSwitch.vue'

const settings = useSettings()
</script>

<template>
  <div class="count-switch small">
    <UiSwitch v-model="settings.countCards" :label="t('ui.settings.countCards')" />
  </div>
</template>

<style scoped>
.count-switch {
  margin-left: auto;
}
</style>
