<script setup lang="ts">
import { ref } from 'vue'
import { t } from './locales/i18n.ts'
import SettingsForm from './ui/SettingsForm.vue'
import UiAnnouncer from './ui/UiAnnouncer.vue'
import UiButton from './ui/UiButton.vue'
import UiDialog from './ui/UiDialog.vue'
import UiLogo from './ui/UiLogo.vue'

const settingsOpen = ref(false)
</script>

<template>
  <header class="app-header on-lacquer">
    <RouterLink to="/" class="home"><UiLogo /></RouterLink>
    <UiButton
      variant="quiet"
      icon="settings"
      :label="t('ui.settings.title')"
      @click="settingsOpen = true"
    />
  </header>
  <main><RouterView /></main>
  <UiDialog v-model:open="settingsOpen" :title="t('ui.settings.title')">
    <SettingsForm />
  </UiDialog>
  <UiAnnouncer />
</template>

<style scoped>
.app-header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: var(--header-height);
  padding-inline: var(--space-3) var(--space-1);
  box-shadow: inset 0 -2px var(--gold);
}
.home {
  display: flex;
  align-items: center;
  min-height: var(--target);
  color: inherit;
  text-decoration: none;
}
</style>
