<script setup lang="ts">
import { LIMITS } from '@nobunaga/protocol'
import { computed, ref, watch } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiChoices from '../../base/ui/UiChoices.vue'
import UiField from '../../base/ui/UiField.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiState from '../../base/ui/UiState.vue'
import AwayNotice from './AwayNotice.vue'
import { useHoliday } from './holiday.ts'

/** Clocks begin again then, so it is not midnight. */
const BACK_AT = '09:00'

const { kept, holiday } = useHoliday()
const action = useAction()
const day = ref('')
const standIn = ref(false)

/** The date here, so many days after an instant, as a date field takes it. */
function dateOf(instant: number, days = 0): string {
  const then = new Date(instant)
  const date = Date.UTC(then.getFullYear(), then.getMonth(), then.getDate() + days)
  return new Date(date).toISOString().slice(0, 10)
}

// One by one, so that a reply which is fetched again leaves what is being typed.
watch(
  [() => holiday.value?.until, () => holiday.value?.standIn],
  ([until, plays]) => {
    day.value = until ? dateOf(Date.parse(until)) : ''
    standIn.value = plays ?? false
  },
  { immediate: true },
)

const choices = computed(() => [
  {
    value: false,
    label: t('availability.away.wait'),
    help: t('availability.away.waitHelp', { n: LIMITS.waitDays }),
  },
  { value: true, label: t('availability.away.standIn'), help: t('availability.away.standInHelp') },
])

async function leave(): Promise<void> {
  const until = new Date(`${day.value}T${BACK_AT}`).toISOString()
  kept.set(await api('PUT /me/away', { body: { until, standIn: standIn.value } }))
}
</script>

<template>
  <UiPanel :title="t('availability.away.title')">
    <AwayNotice v-if="holiday" :holiday />
    <p v-else>{{ t('availability.away.text') }}</p>
    <form v-if="kept.value" class="stack" @submit.prevent="action.run(leave)">
      <UiField
        v-model="day"
        type="date"
        :label="t('availability.away.day')"
        :min="dateOf(Date.now(), 1)"
        :max="dateOf(Date.now(), LIMITS.awayDays - 1)"
        :error="action.error"
        required
      />
      <UiChoices v-model="standIn" :label="t('availability.away.meanwhile')" :options="choices" />
      <div class="row">
        <UiButton type="submit" :busy="action.busy">
          {{ t(holiday ? 'availability.away.change' : 'availability.away.go') }}
        </UiButton>
      </div>
    </form>
    <UiState v-if="kept.error" kind="error" :text="kept.error" @retry="kept.refresh" />
  </UiPanel>
</template>
