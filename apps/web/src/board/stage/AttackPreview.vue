<script setup lang="ts">
import { leadChange, type Attack } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiName from '../../base/ui/UiName.vue'
import FactionChip from '../FactionChip.vue'
import { useSitting } from '../sitting.ts'
import { nameOf, signed } from '../words/names.ts'
import { tieLoser } from '../words/reasons.ts'

const props = defineProps<{
  attack: Attack
  /** Shows what the lead is worth here, which rests on every hand. */
  worth: boolean
}>()
const sitting = useSitting()
const choosing = computed(() => sitting.value.moves.length > 0)

const change = computed(() => {
  const { position, chooser } = sitting.value
  return props.worth ? leadChange(position, chooser, props.attack.faction) : undefined
})

/** Uncounted, it names only what lies face-up, and not in rank order, which could tell more. */
const ranks = computed(() => {
  const { counted, voice, chooser } = sitting.value
  const { ranking } = props.attack
  if (counted) return ranking.filter((rank) => rank.scored || rank === tieLoser(props.attack))
  const own = choosing.value ? chooser : voice.viewer
  return ['nobunaga', own].flatMap((who) => ranking.filter((rank) => rank.who === who))
})

/** What one's own cards tell of the lead's worth. */
const levelWithHim = computed(() => {
  const [his, own] = ranks.value
  return !sitting.value.counted && choosing.value && his?.strength === own?.strength
})
</script>

<template>
  <span class="preview">
    <span v-if="change !== undefined" class="line figure" :class="{ worth: change > 0 }">
      {{ t('board.lead.change') }} <b data-lead-change>{{ signed(change) }}</b>
    </span>
    <span
      v-for="{ who, strength, scored, points } in ranks"
      :key="who"
      class="line"
      :class="{ own: who === sitting.voice.viewer, out: sitting.counted && !scored }"
    >
      <UiName :name="nameOf(sitting.voice, who)" :among="sitting.voice.seats" />
      <span class="muted">{{ `×${strength}` }}</span>
      <template v-if="sitting.counted">
        <b v-if="scored" :class="who === 'nobunaga' ? 'his' : 'ours'" data-gain>+{{ points }}</b>
        <span v-else class="tie">{{ t('board.tie') }}</span>
      </template>
    </span>
    <span v-if="levelWithHim" class="line figure worth">{{ t('board.lead.tie') }}</span>
    <span v-if="sitting.counted" class="line next">
      <span class="sr-only">{{
        t('board.nextLeader', { name: nameOf(sitting.voice, attack.nextLeader) })
      }}</span>
      <FactionChip faction="leader" aria-hidden="true" />
      <UiName
        :name="nameOf(sitting.voice, attack.nextLeader)"
        :among="sitting.voice.seats"
        aria-hidden="true"
      />
    </span>
  </span>
</template>

<style scoped>
.preview {
  flex: 1;
  min-width: 0;
  font-size: var(--text-xs);
  line-height: 1.2;
  text-align: start;
}
.line {
  display: flex;
  align-items: center;
  gap: 3px;
  white-space: nowrap;
}
.figure {
  padding-inline: 3px;
  border-radius: var(--radius-sm);
  background: var(--sunken);
}
.worth {
  background: var(--good-wash);
  font-weight: 700;
}
.own {
  font-weight: 700;
}
.out,
.next {
  color: var(--ink-soft);
}
.out bdi {
  text-decoration: line-through;
}
b,
.tie {
  margin-left: auto;
}
.his {
  color: var(--bad);
}
.ours {
  color: var(--good);
}
.next .faction-chip {
  font-size: 9px;
}
@container board (min-width: 600px) {
  .preview {
    font-size: var(--text-sm);
    line-height: 1.3;
  }
}
</style>
