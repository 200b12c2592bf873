<script setup lang="ts">
import type { Faction } from '@nobunaga/engine'
import { computed } from 'vue'
import FactionChip from '../../../board/FactionChip.vue'
import { phaseLabel } from '../../../board/words/names.ts'
import { t } from '../../../base/words/i18n.ts'
import UiDialog from '../../../base/ui/UiDialog.vue'
import UiName from '../../../base/ui/UiName.vue'
import type { ReachedSlot, Progress } from './sheet.ts'
import { entryText } from './words.ts'

const { progress } = defineProps<{ progress: Progress; names: readonly string[] }>()
const open = defineModel<boolean>('open', { required: true })
const emit = defineEmits<{ choose: [slot: string] }>()

/** The latest first, as most slips are noticed soon. */
const rounds = computed(() =>
  progress.places
    .filter((place, n, all) => place.round !== all[n - 1]?.round)
    .toReversed()
    .map(({ round, position }) => ({
      title: phaseLabel(position),
      rows: (['card', 'move'] as const)
        .map((kind) => ({
          kind,
          places: progress.places.filter((one) => one.round === round && one.kind === kind),
        }))
        .filter(({ places }) => places.length > 0),
    })),
)

function chipsOf({ value, position }: ReachedSlot): readonly (Faction | 'leader')[] {
  if (typeof value !== 'object') return value ? [value] : []
  if (value.type === 'take-pair') return position.columns[value.column] ?? []
  return [value.type === 'take-leader' ? 'leader' : value.faction]
}

function choose({ slot }: ReachedSlot): void {
  open.value = false
  emit('choose', slot)
}
</script>

<template>
  <UiDialog v-model:open="open" :title="t('score.correct.title')">
    <p class="muted">{{ t(rounds.length > 0 ? 'score.correct.about' : 'score.correct.none') }}</p>
    <section v-for="{ title, rows } in rounds" :key="title" :aria-label="title">
      <h3>{{ title }}</h3>
      <div v-for="{ kind, places } in rows" :key="kind" class="entries">
        <span class="small muted">{{ t(`score.correct.${kind}`) }}</span>
        <button
          v-for="place in places"
          :key="place.slot"
          type="button"
          :aria-label="entryText(place, names)"
          @click="choose(place)"
        >
          <UiName
            v-if="kind === 'move'"
            class="truncate"
            :name="names[place.position.turn ?? 0] ?? ''"
          />
          <FactionChip v-for="(faction, n) in chipsOf(place)" :key="n" :faction />
        </button>
      </div>
    </section>
  </UiDialog>
</template>

<style scoped>
h3 {
  font-size: var(--text-md);
}
.entries {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  margin-top: var(--space-1);

  > span {
    width: 100%;
  }
}
button {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-1);
  min-width: var(--target);
  max-width: 100%;
  min-height: var(--target);
  padding: 0 var(--space-2);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface);
  font-size: var(--text-sm);
}
</style>
