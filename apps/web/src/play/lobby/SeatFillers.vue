<script setup lang="ts">
import { BOT_LEVELS, type BotLevel } from '@nobunaga/protocol'
import { ref, watch } from 'vue'
import NameForm from '../../people/accounts/NameForm.vue'
import { api } from '../../base/api/client.ts'
import { useCommands } from '../../base/api/command.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { startAfresh } from '../../base/api/idempotency.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiChoices from '../../base/ui/UiChoices.vue'
import UiDialog from '../../base/ui/UiDialog.vue'
import UiNotice from '../../base/ui/UiNotice.vue'

const { game } = defineProps<{ game: LiveGame }>()
const { action, params, send } = useCommands(game)
const askingLevel = ref(false)
const askingName = ref(false)
const level = ref<BotLevel>('normal')
watch([askingLevel, askingName], startAfresh)

async function addBot(): Promise<void> {
  if (await send('POST /games/:id/bots', { params, body: { level: level.value } }))
    askingLevel.value = false
}

async function addGuest(name: string): Promise<void> {
  game.accept(await api('POST /games/:id/seats', { params, body: { name } }))
  askingName.value = false
}
</script>

<template>
  <div class="row">
    <slot />
    <UiButton icon="bot" @click="askingLevel = true">{{ t('lobby.bot.add') }}</UiButton>
    <UiButton icon="device" @click="askingName = true">{{ t('lobby.guest.add') }}</UiButton>
    <UiDialog v-model:open="askingLevel" :title="t('lobby.bot.add')">
      <UiChoices
        v-model="level"
        :label="t('lobby.bot.level')"
        :options="
          BOT_LEVELS.map((value) => ({
            value,
            label: t(`lobby.bot.${value}.name`),
            help: t(`lobby.bot.${value}.help`),
          }))
        "
      />
      <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
      <template #actions>
        <UiButton variant="primary" :busy="action.busy" @click="addBot">
          {{ t('lobby.add') }}
        </UiButton>
      </template>
    </UiDialog>
    <UiDialog v-model:open="askingName" :title="t('lobby.guest.add')">
      <NameForm
        :label="t('lobby.guest.name')"
        :help="t('lobby.guest.help')"
        :button="t('lobby.add')"
        :submit="addGuest"
      />
    </UiDialog>
  </div>
</template>
