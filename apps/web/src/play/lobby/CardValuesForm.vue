<script setup lang="ts">
import { isStandard, MIN_PLAYERS, STANDARD_CARDS, type CardTable } from '@nobunaga/engine'
import { computed, ref, useTemplateRef, watch, watchPostEffect } from 'vue'
import { factionName } from '../../board/words/sentences.ts'
import { t } from '../../base/words/i18n.ts'
import { remembered } from '../../base/ui/remembered.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiSwitch from '../../base/ui/UiSwitch.vue'
import CardTableGrid from './CardTableGrid.vue'
import { faultOf, fits, rangeOf, tableFrom, type CardTableDraft } from './printed-values.ts'

const { players = MIN_PLAYERS } = defineProps<{ players?: number }>()
/** `undefined` stands for the standard table. */
const cards = defineModel<CardTable | undefined>()

const kept = remembered('printed-values', tableFrom)
const used = remembered('use-printed-values', (stored) => stored === true)
const draft = ref<CardTableDraft>(tableFrom(kept.value))
const form = useTemplateRef<HTMLElement>('form')

const fault = computed(() => faultOf(draft.value, players))
const complaint = computed(() => {
  if (!fault.value) return ''
  if (fault.value.type === 'deck') return t('values.tooFew', { ...fault.value, players })
  const { faction, field } = fault.value
  const name = t('values.box', { faction: factionName(faction), field: t(`values.${field}`) })
  return t('values.outOfRange', { name, ...rangeOf(field) })
})

watch(
  [draft, used],
  () => {
    if (fault.value?.type !== 'range') kept.value = tableFrom(draft.value)
    cards.value = used.value && !isStandard(kept.value) ? tableFrom(kept.value) : undefined
  },
  { deep: true, immediate: true },
)
// A form around this one is not sent while the table is unfit.
watchPostEffect(() => form.value?.querySelector('input')?.setCustomValidity(complaint.value))
</script>

<template>
  <div class="stack" data-card-values>
    <UiSwitch v-model="used" :label="t('values.use')" :help="t('values.ours')" />
    <div v-if="used" ref="form" class="stack">
      <CardTableGrid v-slot="{ faction, field }">
        <input
          v-model="draft[faction][field]"
          type="number"
          inputmode="numeric"
          required
          v-bind="rangeOf(field)"
          :aria-label="
            t('values.box', { faction: factionName(faction), field: t(`values.${field}`) })
          "
          :aria-invalid="!fits(field, draft[faction][field])"
        />
      </CardTableGrid>
      <UiNotice v-if="complaint" tone="error">{{ complaint }}</UiNotice>
      <p v-else class="small muted">{{ t('values.kept') }}</p>
      <UiButton icon="refresh" @click="draft = tableFrom(STANDARD_CARDS)">{{
        t('values.reset')
      }}</UiButton>
    </div>
  </div>
</template>

<style scoped>
input {
  min-width: var(--target);
  padding-inline: var(--space-1);
  font-size: var(--text-md);
  text-align: center;
}
</style>
