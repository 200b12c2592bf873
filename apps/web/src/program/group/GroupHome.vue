<script setup lang="ts">
import type { Group } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import GroupPuzzle from '../../study/puzzles/GroupPuzzle.vue'
import PublicityNotices from '../../league/publicity/PublicityNotices.vue'
import RatingsPanel from '../../league/ratings/RatingsPanel.vue'
import SeasonPanel from '../../league/seasons/SeasonPanel.vue'
import { usePageTitle } from '../../base/ui/title.ts'
import UiButton from '../../base/ui/UiButton.vue'
import GroupBest from './GroupBest.vue'
import GroupGames from './GroupGames.vue'
import GroupInvite from './GroupInvite.vue'
import GroupSettings from '../../people/groups/GroupSettings.vue'
import GroupTalk from './GroupTalk.vue'
import MemberList from '../../people/groups/MemberList.vue'

const { group } = defineProps<{ group: Group }>()
const emit = defineEmits<{ changed: [group: Group] }>()
const session = useSession()
const admin = computed(() =>
  group.members.some(({ id, role }) => id === session.user?.id && role === 'admin'),
)
// The link comes first in a new group, and stays there while the first friends arrive.
const isNew = group.members.length === 1
usePageTitle(() => group.name)
</script>

<template>
  <div class="page wide columns">
    <div class="stack">
      <h1>
        <bdi>{{ group.name }}</bdi>
      </h1>
      <div class="row">
        <UiButton
          :variant="isNew ? 'secondary' : 'primary'"
          icon="plus"
          :to="`/new?group=${group.id}`"
        >
          {{ t('groups.newTable') }}
        </UiButton>
        <GroupSettings :group :admin @changed="emit('changed', $event)" />
      </div>
      <PublicityNotices :id="group.id" />
      <GroupInvite v-if="isNew" :group />
      <GroupGames :id="group.id" :admin status="under-way" />
      <SeasonPanel :group />
      <GroupPuzzle :group="group.id" />
      <GroupBest :id="group.id" />
    </div>
    <div class="side stack">
      <GroupTalk :id="group.id" :admin />
      <RatingsPanel v-if="group.members.length > 1" :group />
      <MemberList :group :admin @changed="emit('changed', $event)" />
      <GroupInvite v-if="!isNew" :group />
    </div>
    <GroupGames :id="group.id" status="finished" />
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-5) var(--space-6);
}
h1 {
  font-size: var(--text-xl);
  overflow-wrap: anywhere;
}
@media (min-width: 960px) {
  .columns {
    grid-template: auto 1fr / minmax(0, 3fr) minmax(0, 2fr);
  }
  .side {
    grid-row: span 2;
  }
}
</style>
