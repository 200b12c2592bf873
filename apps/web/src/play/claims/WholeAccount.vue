<script setup lang="ts">
import { useRoute } from 'vue-router'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import { signInFrom } from '../../people/accounts/link.ts'

const route = useRoute()
</script>

<template>
  <p>{{ t('claims.account.lead') }}</p>
  <ul>
    <li v-for="way in ['device', 'link', 'host']" :key="way">{{ t(`claims.account.${way}`) }}</li>
  </ul>
  <UiButton variant="primary" :to="signInFrom(route)">
    {{ t('app.signIn') }}
  </UiButton>
</template>

<style scoped>
ul {
  margin: 0;
  padding-inline-start: var(--space-5);
}
</style>
