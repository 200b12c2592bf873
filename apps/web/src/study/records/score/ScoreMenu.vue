<script setup lang="ts">
import { replay, setupOf, shuffled, turnedUp, withWholeDeck } from '@nobunaga/engine'
import type { GameRecord, Transition } from '@nobunaga/engine'
import { computed, ref } from 'vue'
import { t } from '../../../base/words/i18n.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import UiConfirm from '../../../base/ui/UiConfirm.vue'
import UiDialog from '../../../base/ui/UiDialog.vue'
import GoOnline from '../GoOnline.vue'
import { useKept } from './kept.ts'
import ScoreSetup from './ScoreSetup.vue'
import type { Progress, Sheet, SheetSetup } from './sheet.ts'

const { sheet, progress } = defineProps<{ sheet: Sheet; progress: Progress }>()
const kept = useKept()
const editing = ref(false)

function edit(table: SheetSetup): void {
  kept.sheet = { ...sheet, ...table }
  editing.value = false
}

/** A market that is not on the table yet is drawn here. It stays the same for a second try. */
const standing = computed((): GameRecord => {
  const { deck } = progress.record
  const rest = withWholeDeck(progress.record).deck.slice(deck.length)
  const drawn = shuffled(rest, (bound) => Math.floor(Math.random() * bound))
  const whole = { ...progress.record, deck: [...deck, ...drawn] }
  const { game } = replay(whole).steps.at(-1) as Transition
  return { ...whole, deck: turnedUp(setupOf(whole), game) }
})
const store = (): Promise<string> => kept.store({ key: sheet.key, record: standing.value })
</script>

<template>
  <div class="menu row small">
    <GoOnline
      v-if="progress.next && !progress.next.value && progress.waiting === 0"
      :names="sheet.names"
      :move="progress.record.moves.length"
      :source="store"
      @opened="kept.sheet = null"
    />
    <UiButton icon="users" @click="editing = true">{{ t('score.setup.edit') }}</UiButton>
    <UiConfirm
      variant="danger"
      icon="trash"
      :title="t('score.discard.title')"
      :text="t('score.discard.text')"
      @confirm="kept.sheet = null"
    />
    <UiDialog v-model:open="editing" :title="t('score.setup.edit')">
      <ScoreSetup :table="sheet" :button="t('score.setup.apply')" @done="edit" />
    </UiDialog>
  </div>
</template>

<style scoped>
.menu {
  justify-content: center;
  padding: var(--space-4) var(--space-2) 0;
}
</style>
