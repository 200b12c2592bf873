<script setup lang="ts">
import { computed } from 'vue'
import { moveLabel } from '../../../board/words/names.ts'
import { t } from '../../../base/words/i18n.ts'
import UiIcon from '../../../base/ui/UiIcon.vue'
import { goesOn, type Variation } from '../study/line.ts'
import { useRoom } from '../study/room.ts'

const { line } = defineProps<{ line: Variation }>()
const room = useRoom()
const { study } = room
const followed = computed(() => !!study.line && goesOn(line, study.line))

function show(n: number): void {
  room.jump(() => {
    study.open(line.from, line.moves)
    study.at = n
    room.look.tab = 'move'
  })
}
</script>

<template>
  <div class="tried" data-tried>
    <UiIcon name="branch" :label="t('room.line.from', { n: line.from + 1 })" />
    <button
      v-for="(move, n) in line.moves"
      :key="n"
      type="button"
      :aria-current="followed && study.at === line.from + n + 1 ? 'step' : undefined"
      @click="show(line.from + n + 1)"
    >
      <span class="muted">{{ line.from + n + 1 }}</span>
      {{ moveLabel(move, study.played[0]?.position) }}
    </button>
  </div>
</template>

<style scoped>
.tried {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  margin-left: var(--space-5);
  padding-left: var(--space-2);
  border-left: 2px dashed var(--gold);
  font-size: var(--text-xs);
}
button {
  min-height: var(--target);
  padding: 0 var(--space-2);
  border: 0;
  background: none;
  outline-offset: -3px;
}
[aria-current] {
  background: var(--gold-wash);
  font-weight: 700;
}
</style>
