<script setup lang="ts">
import { computed } from 'vue'
import { usePaged } from '../../base/api/paged.ts'
import { useUnsent } from '../../base/api/unsent.ts'
import { useWaiting } from '../../base/api/waiting.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiIcon from '../../base/ui/UiIcon.vue'
import { t } from '../../base/words/i18n.ts'
import { FIRST_PAGE, gamesOf } from '../../play/lists/games.ts'

const waiting = useWaiting()
const outbox = useUnsent()
/** The way through one's turns ends on this page. */
const { passed } = waiting
waiting.passed = undefined
const isOwed = computed(() => waiting.turns.some((id) => !passed?.includes(id)))

const list = usePaged('GET /me/games', FIRST_PAGE)
/** The game that ended last, if its last battle is still to be watched. */
const unwatched = computed(() => {
  const id = gamesOf(list).find((game) => game.endedAt)?.id
  return id && list.pages?.some(({ unseen }) => unseen?.includes(id)) ? id : undefined
})
</script>

<template>
  <div class="turns" data-turns>
    <UiButton
      v-if="isOwed"
      variant="primary"
      icon="play"
      :to="`/games/${waiting.turns[0]}`"
      @click="waiting.passed = []"
    >
      {{ t('home.turns.play', { n: waiting.toPlay }) }}
    </UiButton>
    <p v-else-if="outbox.waiting.length > 0">{{ t('unsent.allChosen') }}</p>
    <UiButton v-else-if="unwatched && !passed" icon="play" :to="`/games/${unwatched}`">
      {{ t('home.state.unseen') }}
    </UiButton>
    <p v-else-if="waiting.known">
      <UiIcon name="check" />
      <b v-if="passed">{{ t('home.turns.done') }}</b>
      <span class="muted">{{ t(waiting.turns[0] ? 'home.turns.bots' : 'home.turns.none') }}</span>
    </p>
  </div>
</template>

<style scoped>
/* It keeps its height while it loads, so that no other button moves under a finger. */
.turns {
  display: grid;
  min-height: 52px;
}
.ui-button {
  font-size: var(--text-lg);
}
p {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding-inline: var(--space-3);
  border-radius: var(--radius);
  background: var(--surface);
  line-height: 1.2;
}
p > .ui-icon,
b {
  flex: none;
  color: var(--good-on-lacquer);
}
</style>
