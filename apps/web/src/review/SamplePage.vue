<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { useRoute, useRouter } from 'vue-router'
import { t } from '../locales/i18n.ts'
import UiState from '../ui/UiState.vue'
import { useFetched } from './fetched.ts'

const [route, router] = [useRoute(), useRouter()]
const sample = useFetched<View>()

async function open(): Promise<void> {
  const view = await sample.load('/sample')
  if (view && route.path.startsWith('/sample'))
    await router.replace({ path: `/games/${view.id}/review`, query: route.query })
}
void open()
</script>

<template>
  <div class="page">
    <h1 class="sr-only">{{ t('review.plainTitle') }}</h1>
    <UiState :kind="sample.error ? 'error' : 'loading'" :text="sample.error" @retry="open" />
  </div>
</template>
