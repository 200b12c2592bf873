<script setup lang="ts">
import { LIMITS, MIN_QUIET_CLOCK_SECONDS, MORNING_MS, quietMinutes } from '@nobunaga/protocol'
import { computed, reactive, ref, watch } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { useFetched } from '../../base/api/fetched.ts'
import { duration } from '../../base/words/durations.ts'
import { language, t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiField from '../../base/ui/UiField.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiSelect from '../../base/ui/UiSelect.vue'
import UiState from '../../base/ui/UiState.vue'

const here = new Intl.DateTimeFormat().resolvedOptions().timeZone
const kept = useFetched('GET /me/quiet-hours', {})
const action = useAction()
const hours = reactive({ timeZone: here, from: '23:00', to: '07:00' })
const unsound = ref(false)
const stored = computed(() => kept.value?.quietHours)

// As text, so that a reply which is fetched again leaves what is being typed.
watch(
  () => JSON.stringify(stored.value),
  () => Object.assign(hours, stored.value),
  { immediate: true },
)

const zoneText = (zone: string): string => zone.replaceAll('_', ' ')
const zones = computed(() =>
  [...new Set([here, hours.timeZone, ...Intl.supportedValuesOf('timeZone')])].map((value) => ({
    value,
    label: zoneText(value),
  })),
)

function timeText(time: string): string {
  const style = { timeStyle: 'short', timeZone: 'UTC' } as const
  return new Date(`2000-01-01T${time}Z`).toLocaleTimeString(language.value, style)
}

async function save(): Promise<void> {
  const minutes = quietMinutes(hours)
  unsound.value = minutes === 0 || minutes > LIMITS.quietHours * 60
  if (!unsound.value) kept.set(await api('PUT /me/quiet-hours', { body: { ...hours } }))
}

async function remove(): Promise<void> {
  kept.set(await api('DELETE /me/quiet-hours'))
}
</script>

<template>
  <UiPanel :title="t('availability.quiet.title')">
    <p>
      {{
        t('availability.quiet.text', {
          clock: duration(MIN_QUIET_CLOCK_SECONDS, language),
          morning: duration(MORNING_MS / 1000, language),
        })
      }}
    </p>
    <form v-if="kept.value" class="stack" @submit.prevent="action.run(save)">
      <div class="times">
        <UiField v-model="hours.from" type="time" :label="t('availability.quiet.from')" required />
        <UiField v-model="hours.to" type="time" :label="t('availability.quiet.to')" required />
      </div>
      <UiSelect
        v-model="hours.timeZone"
        :label="t('availability.quiet.zone')"
        :options="zones"
        :help="
          hours.timeZone === here
            ? undefined
            : t('availability.quiet.here', { zone: zoneText(here) })
        "
      />
      <div class="row">
        <UiButton type="submit" :busy="action.busy">
          {{ t(stored ? 'availability.quiet.change' : 'availability.quiet.set') }}
        </UiButton>
        <UiButton v-if="stored" variant="quiet" @click="action.run(remove)">
          {{ t('availability.quiet.remove') }}
        </UiButton>
      </div>
    </form>
    <UiNotice v-if="unsound" tone="error">
      {{ t('availability.quiet.unsound', { n: LIMITS.quietHours }) }}
    </UiNotice>
    <UiNotice v-else-if="action.error" tone="error">{{ action.error }}</UiNotice>
    <UiNotice v-if="stored" icon="moon" data-quiet>
      {{
        t('availability.quiet.on', {
          from: timeText(stored.from),
          to: timeText(stored.to),
          zone: zoneText(stored.timeZone),
        })
      }}
    </UiNotice>
    <UiState v-if="kept.error" kind="error" :text="kept.error" @retry="kept.refresh" />
  </UiPanel>
</template>

<style scoped>
.times {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-3);
}
</style>
