<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed, defineAsyncComponent } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import DealMark from '../lists/DealMark.vue'
import SourceLink from './SourceLink.vue'

const GroupLink = defineAsyncComponent(() => import('../lists/GroupLink.vue'))

const { view } = defineProps<{ view: View }>()
const keyMoved = computed(() => view.players.filter((player) => player.keyMoved))
</script>

<template>
  <p
    v-if="
      view.title ||
      view.group ||
      view.you === null ||
      view.hinted ||
      view.source ||
      view.rung ||
      view.deal ||
      keyMoved.length > 0
    "
    class="row small"
  >
    <strong v-if="view.title" class="title"
      ><bdi>{{ view.title }}</bdi></strong
    >
    <GroupLink v-if="view.group" :id="view.group" />
    <UiBadge v-if="view.imported" icon="upload">{{ t('game.imported') }}</UiBadge>
    <UiBadge v-else-if="view.you === null" icon="eye">{{ t('game.watching') }}</UiBadge>
    <UiBadge v-if="view.rung" icon="flag">{{ t('game.rung', { n: view.rung }) }}</UiBadge>
    <DealMark :view />
    <UiBadge v-for="{ name } in keyMoved" :key="name" icon="key">{{
      t('game.key.moved', { name })
    }}</UiBadge>
    <span v-if="view.unrated && !view.result" class="muted">{{ t('game.unrated') }}</span>
    <UiBadge v-if="view.hinted" icon="hint">{{ t('game.hinted') }}</UiBadge>
    <SourceLink v-if="view.source" :source="view.source" />
  </p>
</template>

<style scoped>
.title {
  min-width: 0;
  font-size: var(--text-md);
}
a {
  align-content: center;
  min-height: var(--target);
}
</style>
