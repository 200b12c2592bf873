<script setup lang="ts">
import type { Group } from '@nobunaga/protocol'
import { computed, ref } from 'vue'
import { useSession } from '../../base/api/session.ts'
import { useNow } from '../../base/api/time.ts'
import { t } from '../../base/words/i18n.ts'
import { momentText } from '../../base/words/moments.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import UiButton from '../../base/ui/UiButton.vue'
import UiDialog from '../../base/ui/UiDialog.vue'
import UiName from '../../base/ui/UiName.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import NameActions from '../accounts/abuse/NameActions.vue'
import MemberActions from './MemberActions.vue'

const { group, admin } = defineProps<{ group: Group; admin: boolean }>()
const emit = defineEmits<{ changed: [group: Group] }>()
const session = useSession()
const now = useNow(30_000)
const chosenId = ref<string>()
const chosen = computed(() =>
  admin ? group.members.find(({ id }) => id === chosenId.value) : null,
)

function done(changed: Group): void {
  chosenId.value = undefined
  emit('changed', changed)
}
</script>

<template>
  <UiPanel :title="t('groups.members.title', { n: group.members.length })" data-members>
    <ul class="plain-list">
      <li v-for="member in group.members" :key="member.id">
        <span class="who row">
          <UiName :name="member.name" />
          <UiBadge v-if="member.id === session.user?.id">{{ t('groups.members.you') }}</UiBadge>
          <UiBadge v-if="member.role === 'admin'" tone="gold">{{
            t('groups.members.admin')
          }}</UiBadge>
          <UiBadge v-if="member.awayUntil && Date.parse(member.awayUntil) > now" icon="moon">
            {{ t('availability.badge', { when: momentText(member.awayUntil) }) }}
          </UiBadge>
        </span>
        <UiButton
          v-if="admin && group.members.length > 1"
          variant="quiet"
          icon="more"
          :label="t('groups.members.manage', { name: member.name })"
          @click="chosenId = member.id"
        />
        <NameActions v-else :person="member" :group="group.id" />
      </li>
    </ul>
    <UiDialog
      :open="!!chosen"
      :title="chosen?.name ?? ''"
      @update:open="$event || (chosenId = undefined)"
    >
      <MemberActions v-if="chosen" :group :member="chosen" @done="done" />
    </UiDialog>
  </UiPanel>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: var(--target);
}
li + li {
  border-top: 1px solid var(--line);
}
.who {
  flex: 1;
  row-gap: var(--space-1);
  min-width: 0;
  padding-block: var(--space-2);
}
</style>
