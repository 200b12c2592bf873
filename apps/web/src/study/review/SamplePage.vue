<script setup lang="ts">
import { watchEffect } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useFetched } from '../../base/api/fetched.ts'
import { t } from '../../base/words/i18n.ts'
import UiState from '../../base/ui/UiState.vue'

const route = useRoute()
const router = useRouter()
const { path } = route
const sample = useFetched('GET /sample', {})
watchEffect(() => {
  if (sample.value && route.path === path)
    void router.replace({ path: `/games/${sample.value.id}/review`, query: route.query })
})
</script>

<template>
  <div class="page">
    <h1 class="sr-only">{{ t('room.plainTitle') }}</h1>
    <UiState
      :kind="sample.error ? 'error' : 'loading'"
      :text="sample.error ?? undefined"
      @retry="sample.refresh"
    />
  </div>
</template>
