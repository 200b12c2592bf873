<script setup lang="ts">
import { ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { usePageTitle } from '../../base/ui/title.ts'
import { t } from '../../base/words/i18n.ts'
import { joinPath } from '../lobby/code.ts'
import CodeForm from '../lobby/CodeForm.vue'
import { useCodeInAddress } from './found.ts'
import FoundTable from './FoundTable.vue'

const route = useRoute()
const router = useRouter()
const typed = ref(route.hash.slice(1))
const { found, action, find } = useCodeInAddress()
usePageTitle(() => t('television.title'))

async function search(code: string): Promise<void> {
  if (route.hash === `#${code}`) await find()
  else await router.replace(joinPath(code))
}
</script>

<template>
  <div class="page stack">
    <FoundTable v-if="found" :key="found.code" :found />
    <template v-else>
      <h1>{{ t('television.title') }}</h1>
      <CodeForm
        v-model="typed"
        :help="t('television.help')"
        :error="action.error"
        :busy="action.busy"
        @find="search"
      />
    </template>
  </div>
</template>

<style scoped>
.page {
  max-width: 36rem;
}
</style>
