<script setup lang="ts">
import { computed, ref } from 'vue'
import RematchButton from '../../../play/games/RematchButton.vue'
import SourceLink from '../../../play/games/SourceLink.vue'
import ResultMarks from '../../../play/lists/ResultMarks.vue'
import { titled } from '../../../play/lists/titled.ts'
import { termsOf } from '../../../play/lobby/terms.ts'
import { language, listOf, t } from '../../../base/words/i18n.ts'
import ExportDialog from '../../../play/games/ExportDialog.vue'
import { usePageTitle } from '../../../base/ui/title.ts'
import UiBadge from '../../../base/ui/UiBadge.vue'
import UiButton from '../../../base/ui/UiButton.vue'
import { useRoom } from '../study/room.ts'

const room = useRoom()
const exporting = ref(false)
const title = computed(() =>
  titled(room.view, t('room.title', { names: listOf(room.view.players.map(({ name }) => name)) })),
)
usePageTitle(() => title.value)

const facts = computed(() => {
  const { endedAt, imported } = room.view
  const day = endedAt && !imported && new Date(endedAt)
  const date = day ? [day.toLocaleDateString(language.value, { dateStyle: 'medium' })] : []
  return [...date, ...termsOf(room.view)].join(' · ')
})
</script>

<template>
  <header class="heading">
    <div class="words">
      <h1>{{ title }}</h1>
      <p class="facts muted">
        <UiBadge
          v-if="room.view.imported && room.view.players.some(({ guest }) => !guest)"
          icon="users"
          >{{ t('records.atTable') }}</UiBadge
        >
        <UiBadge v-else-if="room.view.imported" icon="upload">{{ t('game.imported') }}</UiBadge>
        <UiBadge v-if="room.view.hinted" icon="hint">{{ t('game.hinted') }}</UiBadge>
        {{ facts }}
      </p>
      <p v-if="room.view.source" class="row small"><SourceLink :source="room.view.source" /></p>
      <p class="row"><ResultMarks :view="room.view" /></p>
    </div>
    <UiButton
      v-if="!room.view.imported"
      variant="quiet"
      icon="users"
      :to="`/games/${room.view.id}`"
      :label="t('room.toGame')"
    />
    <UiButton
      variant="quiet"
      icon="download"
      :label="t('game.menu.export')"
      @click="exporting = true"
    />
    <div class="rematch row"><RematchButton :view="room.view" /></div>
    <ExportDialog :id="room.view.id" v-model:open="exporting" />
  </header>
</template>

<style scoped>
.heading {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
}
.rematch:has(*) {
  width: 100%;
  margin-top: var(--space-2);
}
.words {
  flex: 1;
  min-width: 0;
}
.facts {
  font-size: var(--text-xs);
}
h1 {
  font-size: var(--text-md);
}
</style>
