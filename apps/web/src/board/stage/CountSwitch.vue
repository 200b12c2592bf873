<script setup lang="ts">
import { t } from '../../base/words/i18n.ts'
import { useSettings } from '../../base/ui/settings.ts'
import UiSwitch from '../../base/ui/UiSwitch.vue'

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
