<script setup lang="ts">
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import ImportForm from './ImportForm.vue'
import MyImports from './MyImports.vue'

const session = useSession()
usePageTitle(() => t('home.links.import.title'))
</script>

<template>
  <div class="page stack">
    <h1>{{ t('home.links.import.title') }}</h1>
    <p class="muted">{{ t('history.import.about') }}</p>
    <ImportForm />
    <MyImports v-if="session.user" :key="session.user.id" />
  </div>
</template>
