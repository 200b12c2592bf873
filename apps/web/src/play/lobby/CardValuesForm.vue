<script setup lang="ts">
import { isStandard, MIN_PLAYERS, STANDARD_CARDS, type CardTable } from '@nobunaga/engine'
import { computed, ref, useTemplateRef, watch, watchPostEffect } from 'vue'
import { factionName } from '../../board/words/sentences.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiSwitch from '../../base/ui/UiSwitch.vue'
import CardTableGrid from './CardTableGrid.vue'
import { useOwnBox } from './own-box.ts'
import { faultOf, fits, rangeOf, tableFrom, type CardTableDraft } from './printed-values.ts'

const { players = MIN_PLAYERS } = defineProps<{ players?: number }>()
/** `undefined` stands for the standard table. */
const cards = defineModel<CardTable | undefined>()

const box = useOwnBox()
const used = ref(box.values.used)
const draft = ref<CardTableDraft>(tableFrom(box.values.cards))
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
    const table = fault.value?.type === 'range' ? box.values.cards : tableFrom(draft.value)
    box.change({ cards: table, used: used.value })
    cards.value = used.value && !isStandard(table) ? tableFrom(table) : undefined
  },
  { deep: true, immediate: true },
)
// The account's values may come later, or have been changed on another device.
void box.refresh()
watch(
  () => box.values,
  (values) => {
    used.value = values.used
    if (fault.value?.type !== 'range') draft.value = tableFrom(values.cards)
  },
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
