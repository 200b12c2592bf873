<script setup lang="ts">
import { computed } from 'vue'
import { useSession } from '../../../base/api/session.ts'
import { listOf, t } from '../../../base/words/i18n.ts'
import { useRoom } from '../study/room.ts'
import { usePointing } from './pointing.ts'
import { useShared } from './provide.ts'
import StudentMark from './StudentMark.vue'
import TogetherDialog from './TogetherDialog.vue'

const { together } = useShared()
const room = useRoom()
const session = useSession()
const pointing = usePointing(room, together)
const others = computed(() => together.students.filter(({ you }) => !you))
const nameless = computed(() => !!together.pass && !session.user)

/** Whoever is alone has no bar, as a phone has no height for it. */
const status = computed(() => {
  const { outside, role, leader } = together
  if (nameless.value) return t('together.status.asked')
  if (outside) return together.pass || outside === 'full' ? t(`together.status.${outside}`) : ''
  if (leader?.you && role !== 'leading') return t('together.status.otherTab')
  if (others.value.length === 0) return ''
  if (role === 'leading') {
    const n = others.value.filter(({ doing }) => doing === 'following').length
    return t('together.status.leading', { n })
  }
  if (leader) return t(`together.status.${role}`, { name: leader.name })
  return t('together.status.here', { names: listOf(others.value.map(({ name }) => name)) })
})

const action = computed(() => {
  if (nameless.value) return { label: t('together.join'), run: () => void session.askName() }
  if (together.outside) return undefined
  if (together.role === 'leading')
    return { label: t('together.point'), run: () => (pointing.value = !pointing.value) }
  if (together.role === 'browsing' && together.leader)
    return { label: t('together.follow'), run: () => together.follow() }
  const label = t(together.leader ? 'together.takeOver' : 'together.lead')
  return { label, run: () => together.lead() }
})

/** The end of a double tap finds the same button with another job: "Follow" becomes "Take over". */
function act(event: MouseEvent): void {
  if (event.detail < 2) action.value?.run()
}
</script>

<template>
  <div v-if="status" class="together" data-together>
    <p v-if="nameless || together.outside" class="who" role="status">{{ status }}</p>
    <button v-else type="button" class="who" aria-haspopup="dialog" @click="together.open = true">
      <span class="marks">
        <StudentMark
          v-for="student in others.slice(0, 3)"
          :key="student.name"
          :student
          :class="{ away: together.leader && !['leading', 'following'].includes(student.doing) }"
        />
      </span>
      <span class="status" aria-live="polite">{{ status }}</span>
    </button>
    <button
      v-if="action"
      type="button"
      class="action"
      :aria-pressed="together.role === 'leading' ? pointing : undefined"
      @click="act"
    >
      {{ action.label }}
    </button>
  </div>
  <TogetherDialog />
</template>

<style scoped>
.together {
  display: flex;
  min-width: 0;
  min-height: calc(var(--target) + 1px);
  border-top: 1px solid var(--gold);
  background: var(--gold-wash);
  font-size: var(--text-sm);
  line-height: 1.15;
}
.who,
.action {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: 0 var(--space-2);
  border: 0;
  background: none;
  outline-offset: -3px;
}
.who {
  flex: 1;
  min-width: 0;
}
.status {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  text-align: start;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.marks {
  display: flex;
  flex: none;
  align-items: center;
  gap: 2px;
}
.away {
  opacity: 0.4;
}
.action {
  flex: none;
  justify-content: center;
  min-width: 3.5rem;
  border-left: 1px solid var(--gold);
  color: var(--accent);
  font-weight: 700;
}
.action[aria-pressed='true'] {
  background: var(--lacquer);
  color: var(--on-lacquer);
}
:global([data-pointed]) {
  border-radius: var(--radius-sm);
  outline: 4px solid var(--focus);
  outline-offset: 1px;
  box-shadow: 0 0 0 1px var(--surface);
}
:global([data-pointed][data-seat]) {
  outline-offset: -4px;
}
@media (min-width: 960px) {
  .together {
    overflow: hidden;
    border: 1px solid var(--gold);
    border-radius: var(--radius-lg);
  }
}
</style>
