<script setup lang="ts">
import type { LoggedAct } from '@nobunaga/protocol'
import { computed } from 'vue'
import { usePaged } from '../../base/api/paged.ts'
import { t } from '../../base/words/i18n.ts'
import { momentText } from '../../base/words/moments.ts'
import PagedEnd from './PagedEnd.vue'

const list = usePaged('GET /moderation-log', {})
const acts = computed(() => list.pages?.flatMap((page) => page.acts) ?? [])

function sentence({ act, by, byHost, player }: LoggedAct): string {
  const gone = t('moderation.gone')
  return t(`moderation.log.${act}`, {
    by: byHost ? t('moderation.host') : (by?.name ?? gone),
    name: player?.name ?? gone,
  })
}
</script>

<template>
  <ul v-if="acts.length > 0" class="plain-list stack" data-acts>
    <li v-for="one in acts" :key="one.id">
      <p>{{ sentence(one) }}</p>
      <time class="small muted" :datetime="one.at">{{ momentText(one.at) }}</time>
    </li>
  </ul>
  <PagedEnd :list :empty="acts.length === 0" />
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}
</style>
