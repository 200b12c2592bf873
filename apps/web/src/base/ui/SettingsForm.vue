<script setup lang="ts">
import { t } from '../words/i18n.ts'
import { LANGUAGE_NAMES, LANGUAGES } from '@nobunaga/words'
import { THEMES, useSettings } from './settings.ts'
import UiChoices from './UiChoices.vue'
import UiSwitch from './UiSwitch.vue'

const settings = useSettings()
const languages = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value], lang: value }))
</script>

<template>
  <div class="stack">
    <UiChoices
      v-model="settings.language"
      :label="t('ui.settings.language')"
      :options="languages"
    />
    <UiChoices
      v-model="settings.theme"
      :label="t('ui.settings.theme')"
      :options="THEMES.map((value) => ({ value, label: t(`ui.settings.themes.${value}`) }))"
    />
    <UiSwitch
      v-model="settings.oneTap"
      :label="t('ui.settings.oneTap')"
      :help="t('ui.settings.oneTapHelp')"
    />
    <UiSwitch v-model="settings.sound" :label="t('ui.settings.sound')" />
  </div>
</template>
