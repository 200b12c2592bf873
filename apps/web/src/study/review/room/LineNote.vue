<script setup lang="ts">
import { t } from '../../../base/words/i18n.ts'
import type { Variation } from '../study/line.ts'
import { useRoom } from '../study/room.ts'

const { line } = defineProps<{ line: Variation }>()
const room = useRoom()

/** To the move that the line took the place of, unless it has not left the game yet. */
function leave(): void {
  room.show(Math.min(room.study.move, line.from + 1))
}
</script>

<template>
  <div class="line" data-line>
    <span>{{ t('room.line.from', { n: line.from + 1 }) }}</span>
    <button type="button" @click="leave">{{ t('room.line.back') }}</button>
  </div>
</template>

<style scoped>
.line {
  display: flex;
  flex: 1 1 12rem;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
  color: var(--gold-ink);
  font-size: var(--text-xs);
  font-weight: 600;
  line-height: 1.1;
}
/* Its touch area is higher than the row. */
button {
  flex: none;
  min-height: var(--target);
  margin-block: -4px -10px;
  padding: 0 0 6px;
  border: 0;
  background: none;
  color: var(--accent);
  text-decoration: underline;
  outline-offset: -3px;
}
</style>
