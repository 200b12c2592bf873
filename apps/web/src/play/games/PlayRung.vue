<script setup lang="ts">
import { useRouter } from 'vue-router'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { useSession } from '../../base/api/session.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'

/** Without `rung`, it starts the next one to climb. */
const { rung = undefined, primary } = defineProps<{ rung?: number; primary?: boolean }>()
const router = useRouter()
const session = useSession()
const action = useAction()

async function start(): Promise<void> {
  await session.ensureUser()
  const { id } = await api('POST /me/ladder/games', { body: { rung } })
  await router.push(`/games/${id}`)
}
</script>

<template>
  <UiButton
    :variant="primary ? 'primary' : 'secondary'"
    icon="play"
    :busy="action.busy"
    @click="action.run(start)"
  >
    <slot />
  </UiButton>
  <UiNotice v-if="action.error" tone="error" class="failure">{{ action.error }}</UiNotice>
</template>

<style scoped>
.failure {
  flex-basis: 100%;
  order: 1;
}
</style>
