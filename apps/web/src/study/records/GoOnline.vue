<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { useSession } from '../../base/api/session.ts'
import { readChoices } from '../../play/lobby/choices.ts'
import PaceChoice from '../../play/lobby/PaceChoice.vue'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiDialog from '../../base/ui/UiDialog.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiSelect from '../../base/ui/UiSelect.vue'

const props = defineProps<{
  names: readonly string[]
  /** The number of moves after which the game goes on. */
  move: number
  /** Gives the id of the unfinished import. */
  source: () => string | Promise<string>
}>()
const emit = defineEmits<{ opened: [] }>()

const router = useRouter()
const session = useSession()
const action = useAction()
const open = ref(false)
const seat = ref(Math.max(0, props.names.indexOf(session.user?.name ?? '')))
const proposed = readChoices(undefined)
const pace = ref(proposed.pace)
const moveSeconds = ref(proposed.moveSeconds)

async function goOn(): Promise<void> {
  if (!session.named) await session.takeName(props.names[seat.value] ?? '')
  const { id } = await api('POST /games/:id/forks', {
    params: { id: await props.source() },
    body: { move: props.move, seat: seat.value, pace: pace.value, moveSeconds: moveSeconds.value },
  })
  emit('opened')
  await router.push(`/games/${id}`)
}
</script>

<template>
  <UiButton icon="branch" @click="open = true">{{ t('records.online.title') }}</UiButton>
  <UiDialog v-model:open="open" :title="t('records.online.title')">
    <p class="muted">{{ t('records.online.text') }}</p>
    <UiSelect
      v-model="seat"
      :label="t('records.online.seat')"
      :options="names.map((label, value) => ({ value, label }))"
    />
    <PaceChoice v-model:pace="pace" v-model:move-seconds="moveSeconds" />
    <template #actions>
      <UiNotice v-if="action.error" class="failure" tone="error">{{ action.error }}</UiNotice>
      <UiButton variant="primary" icon="play" :busy="action.busy" @click="action.run(goOn)">
        {{ t('lobby.open') }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
/* Beside the button, as the dialog's end is out of sight on a phone. */
.failure {
  width: 100%;
}
</style>
