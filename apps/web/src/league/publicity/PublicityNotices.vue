<script setup lang="ts">
import { computed } from 'vue'
import { api } from '../../base/api/client.ts'
import { useShifting } from '../../base/ui/shifting.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiName from '../../base/ui/UiName.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import { t } from '../../base/words/i18n.ts'
import NameActions from '../../people/accounts/abuse/NameActions.vue'
import { usePublicity } from './publicity.ts'

const { id } = defineProps<{ id: string }>()
const { publicity, action, change, appear } = usePublicity(id)
const unanswered = computed(() =>
  publicity.value?.seasons.find(({ entered, shown }) => entered && shown === null),
)
const requests = computed(() => publicity.value?.requests ?? [])
const shifting = useShifting(() =>
  [unanswered.value, ...requests.value].map((one) => one?.id).join(),
)
const held = computed(() => shifting.value || action.busy)

function answer(player: string, welcome: boolean): void {
  const route = welcome
    ? 'POST /groups/:id/requests/:player/approval'
    : 'DELETE /groups/:id/requests/:player'
  change(() => api(route, { params: { id, player } }))
}
</script>

<template>
  <UiPanel v-if="unanswered" :title="t('clubs.told', { n: unanswered.number })" data-told>
    <p>{{ t('clubs.toldText') }}</p>
    <div class="row">
      <UiButton :held @click="appear(unanswered.id, true)">{{ t('clubs.showName') }}</UiButton>
      <UiButton :held @click="appear(unanswered.id, false)">{{ t('clubs.hideName') }}</UiButton>
    </div>
  </UiPanel>
  <UiPanel v-if="requests.length > 0" :title="t('clubs.requests')" data-requests>
    <p class="small muted">{{ t('clubs.requestsHelp') }}</p>
    <ul class="plain-list stack">
      <li v-for="person in requests" :key="person.id" class="row">
        <strong class="truncate"><UiName :name="person.name" /></strong>
        <span class="row">
          <UiButton :held :aria-description="person.name" @click="answer(person.id, true)">
            {{ t('clubs.letIn') }}
          </UiButton>
          <UiButton
            variant="quiet"
            :held
            :aria-description="person.name"
            @click="answer(person.id, false)"
          >
            {{ t('clubs.decline') }}
          </UiButton>
          <NameActions :person :group="id" />
        </span>
      </li>
    </ul>
  </UiPanel>
  <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
</template>

<style scoped>
li {
  justify-content: space-between;
}
</style>
