<script setup lang="ts">
import { SPEEDS, type Speed } from '@nobunaga/protocol'
import { ref, useId } from 'vue'
import { useRouter } from 'vue-router'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { useSession } from '../../base/api/session.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import { t } from '../../base/words/i18n.ts'

const router = useRouter()
const session = useSession()
const action = useAction()
const label = useId()
const asked = ref<Speed>()

async function find(speed: Speed): Promise<void> {
  if (!(await session.askName())) return
  asked.value = speed
  await action.run(async () => {
    const { id } = await api('POST /lobby/matches', { body: { speed }, retry: true })
    await router.push(`/games/${id}`)
  })
}
</script>

<template>
  <div class="row" role="group" :aria-labelledby="label" data-find-game>
    <strong :id="label">{{ t('match.title') }}</strong>
    <UiButton
      v-for="speed in SPEEDS"
      :key="speed"
      :busy="action.busy && speed === asked"
      :held="action.busy"
      @click="find(speed)"
    >
      {{ t(`match.${speed}`) }}
    </UiButton>
    <UiNotice v-if="action.error" tone="error" class="failure">{{ action.error }}</UiNotice>
  </div>
</template>

<style scoped>
strong {
  flex: 1 1 0;
}
.failure {
  flex-basis: 100%;
}
</style>
