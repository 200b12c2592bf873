<script setup lang="ts">
import { computed } from 'vue'
import { moveLabel } from '../../../board/words/names.ts'
import { t } from '../../../base/words/i18n.ts'
import UiIcon from '../../../base/ui/UiIcon.vue'
import UiName from '../../../base/ui/UiName.vue'
import { goesOn, makeLine, type Branch } from '../study/line.ts'
import { useRoom } from '../study/room.ts'
import { branchOf } from '../together/comments.ts'
import { useShared } from '../together/provide.ts'

/** `lines` are all that the list shows. */
const { line, lines } = defineProps<{ line: Branch; lines: readonly Branch[] }>()
const room = useRoom()
const { study } = room
const { threads } = useShared()

/** Where several lines begin alike, the first of them shows what was said there. */
const steps = computed(() =>
  line.moves.map((move, n) => {
    const start = { from: line.from, moves: line.moves.slice(0, n + 1) }
    const said = threads.value.get(makeLine(start))?.messages[0]
    const isShown = makeLine(start) === makeLine(branchOf(study.played, study.anchor, study.detour))
    const isFirst = said && lines.find((other) => goesOn(other, start)) === line
    return { move, number: line.from + n + 1, isShown, said: isFirst ? said : undefined }
  }),
)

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
      v-for="{ move, number, isShown, said } in steps"
      :key="number"
      type="button"
      :aria-current="isShown ? 'step' : undefined"
      :class="{ said }"
      @click="show(number)"
    >
      <span class="muted">{{ number }}</span>
      {{ moveLabel(move, study.played[0]?.position) }}
      <span v-if="said" class="comment">
        <UiIcon name="chat" :label="t('room.moves.talk')" />
        <UiName :name="said.name" />
        <span class="truncate" dir="auto">{{ said.text }}</span>
      </span>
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
.said {
  max-width: calc(100% - var(--space-4));
  text-align: start;
}
.comment {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  color: var(--ink-soft);
}
.comment > bdi {
  flex: none;
  max-width: 40%;
  font-weight: 700;
}
[aria-current] {
  background: var(--gold-wash);
  font-weight: 700;
}
</style>
