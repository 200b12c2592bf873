<script setup lang="ts">
import { t } from '../../../base/words/i18n.ts'
import UiIcon from '../../../base/ui/UiIcon.vue'
import { TABS, useRoom } from '../study/room.ts'

/** `unread`: the list of moves shows where something new was said. */
defineProps<{ unread: boolean }>()
const room = useRoom()
</script>

<!-- Plain buttons, as tabs would take the arrow keys from the game. -->
<template>
  <Teleport to="#page-tools" defer>
    <nav :aria-label="t('room.plainTitle')" data-room-tabs>
      <button
        v-for="tab in TABS"
        :key="tab"
        type="button"
        :aria-current="tab === room.look.tab || undefined"
        @click="room.jump(() => (room.look.tab = tab))"
      >
        {{ t(`room.tabs.${tab}`) }}
        <UiIcon v-if="unread && tab === 'moves'" class="new" name="chat" :label="t('chat.new')" />
      </button>
    </nav>
  </Teleport>
</template>

<style scoped>
nav {
  display: flex;
}
button {
  position: relative;
  min-width: min(16vw, 5rem);
  height: var(--header-height);
  padding: 0 var(--space-2);
  border: 0;
  background: none;
  color: var(--ink-soft);
  font-size: var(--text-sm);
  font-weight: 600;
  white-space: nowrap;
  outline-offset: -3px;
}
.new {
  position: absolute;
  top: 2px;
  right: 0;
  color: var(--gold-ink);
  font-size: var(--text-xs);
}
[aria-current] {
  background: var(--gold-wash);
  color: var(--gold-ink);
  box-shadow: inset 0 -5px var(--gold);
}
/* The four places need 176 px, and get those of the settings too. */
@media (min-width: 360px) and (max-width: 479px) {
  button {
    flex: auto;
    min-width: var(--target);
    padding: 0;
    font-size: var(--text-xs);
  }
  nav {
    width: min(100vw - 4 * var(--target) - var(--space-1), 14rem);
    border-left: 1px solid var(--line-strong);
  }
  :global(.app-header:has([data-room-tabs]) .settings) {
    display: none;
  }
}
@media (max-width: 359px) {
  button {
    padding: 0 2px;
    font-size: var(--text-xs);
  }
}
</style>
