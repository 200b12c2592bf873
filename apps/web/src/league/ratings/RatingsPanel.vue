<script setup lang="ts">
import { FIRST_RATING, type Group, type Rating } from '@nobunaga/protocol'
import { computed, ref } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import UiDialog from '../../base/ui/UiDialog.vue'
import UiIcon from '../../base/ui/UiIcon.vue'
import UiName from '../../base/ui/UiName.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import AbuseButton from '../../people/accounts/abuse/AbuseButton.vue'
import MemberRecord from './MemberRecord.vue'

const { group } = defineProps<{ group: Group }>()
/** Every rated game narrows the deviation. */
const isRated = ({ deviation }: Rating): boolean => deviation < FIRST_RATING.deviation
const ranked = computed(() =>
  group.members.toSorted((a, b) => +isRated(b) - +isRated(a) || b.rating - a.rating),
)
const chosen = ref<string>()
const shown = computed(() => group.members.find(({ id }) => id === chosen.value))
</script>

<template>
  <UiPanel :title="t('ratings.title')" data-ratings>
    <p class="small muted">{{ t('ratings.about') }}</p>
    <ol class="plain-list">
      <li v-for="member in ranked" :key="member.id">
        <button type="button" aria-haspopup="dialog" @click="chosen = member.id">
          <UiName :name="member.name" class="name" />
          <template v-if="isRated(member)">
            <UiBadge v-if="member.provisional">{{ t('ratings.provisional') }}</UiBadge>
            <strong :class="{ muted: member.provisional }">{{ member.rating }}</strong>
          </template>
          <span v-else class="small muted">{{ t('ratings.notYet') }}</span>
          <UiIcon name="right" />
        </button>
      </li>
    </ol>
    <UiDialog
      :open="!!shown"
      :title="shown?.name ?? ''"
      @update:open="$event || (chosen = undefined)"
    >
      <MemberRecord v-if="shown" :key="shown.id" :group :member="shown" />
      <AbuseButton v-if="shown" variant="quiet" :subject="{ person: shown, group: group.id }" />
    </UiDialog>
  </UiPanel>
</template>

<style scoped>
li {
  border-top: 1px solid var(--line);
}
button {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  width: 100%;
  min-height: var(--target);
  padding: 0 var(--space-1);
  border: 0;
  background: none;
  text-align: start;
}
button:hover {
  background: var(--gold-wash);
}
.name {
  flex: 1;
  min-width: 0;
}
strong {
  font-variant-numeric: tabular-nums;
}
</style>
