<script setup lang="ts">
import type { NewAct, Report } from '@nobunaga/protocol'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import { t } from '../../base/words/i18n.ts'
import { momentText } from '../../base/words/moments.ts'
import BanButton from './BanButton.vue'
import QuotedText from './QuotedText.vue'

const { report, refresh } = defineProps<{
  report: Report
  held: boolean
  refresh: () => Promise<unknown>
}>()
const action = useAction()

function act(body: NewAct): void {
  void action.run(async () => {
    await api('POST /reports/:id/acts', { params: { id: report.id }, body, retry: true })
    await refresh()
  })
}
</script>

<template>
  <UiPanel class="report" :title="report.player.name" data-report>
    <template v-if="report.player.banned" #actions>
      <UiBadge icon="lock">{{ t('moderation.banned') }}</UiBadge>
    </template>
    <p class="small muted">
      {{ t('moderation.by', { name: report.by.name, when: momentText(report.at) }) }}
    </p>
    <p v-if="report.text" class="said" dir="auto">{{ report.text }}</p>
    <p v-if="report.nameThen !== report.player.name">
      {{ t('moderation.nameThen', { name: report.nameThen }) }}
    </p>
    <QuotedText
      v-if="report.title"
      :by="t('moderation.tableTitle')"
      :quote="report.title"
      :button="t('moderation.deleteTitle')"
      reported
      @delete="act({ act: 'delete-title' })"
    />
    <QuotedText
      v-for="message in report.messages"
      :key="message.number"
      :by="message.user.name"
      :quote="message"
      :button="t('moderation.deleteMessage')"
      :reported="message.number === report.message"
      :by-player="message.user.id === report.player.id"
      @delete="act({ act: 'delete-message', message: message.number })"
    />
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
    <div class="row">
      <BanButton :player="report.player" :held="held || action.busy" @act="act" />
      <UiButton
        v-if="!report.closed"
        icon="check"
        :held="held || action.busy"
        @click="act({ act: 'close' })"
      >
        {{ t('moderation.close') }}
      </UiButton>
    </div>
    <details>
      <summary class="small muted">{{ t('moderation.falseReport') }}</summary>
      <BanButton :player="report.by" :held="held || action.busy" @act="act" />
    </details>
  </UiPanel>
</template>

<style scoped>
.report {
  overflow-wrap: anywhere;
}
.said {
  white-space: pre-wrap;
}
summary {
  align-content: center;
  min-height: var(--target);
  cursor: pointer;
}
</style>
