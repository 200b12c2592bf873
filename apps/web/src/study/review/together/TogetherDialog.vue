<script setup lang="ts">
import { computed, watch } from 'vue'
import { useSession } from '../../../base/api/session.ts'
import { t } from '../../../base/words/i18n.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import UiCopy from '../../../base/ui/UiCopy.vue'
import UiDialog from '../../../base/ui/UiDialog.vue'
import UiName from '../../../base/ui/UiName.vue'
import NameActions from '../../../people/accounts/abuse/NameActions.vue'
import { useRoom } from '../study/room.ts'
import { useShared } from './provide.ts'
import StudentMark from './StudentMark.vue'

const { together } = useShared()
const room = useRoom()
const session = useSession()
const isPlayer = computed(() => room.view.you !== null)
const link = computed(() => session.link(`/games/${room.view.id}/review#pass=${together.pass}`))
watch(
  () => together.open,
  () => isPlayer.value && !together.pass && together.renewPass(),
)

function choose(wish: 'lead' | 'follow' | 'browse'): void {
  together[wish]()
  together.open = false
}
</script>

<template>
  <UiDialog v-model:open="together.open" :title="t('together.title')">
    <ul class="plain-list stack" data-students>
      <li v-for="student in together.students" :key="student.name">
        <StudentMark :student />
        <UiName :name="student.name" :among="together.students" />
        <span v-if="student.seat === null" class="small muted">{{ t('together.guest') }}</span>
        <span class="doing small muted">{{ t(`together.doing.${student.doing}`) }}</span>
        <NameActions :person="student" />
      </li>
    </ul>
    <p class="small muted">{{ t('together.about') }}</p>
    <div class="row">
      <UiButton v-if="together.role === 'leading'" @click="choose('browse')">
        {{ t('together.stop') }}
      </UiButton>
      <UiButton v-else variant="primary" @click="choose('lead')">
        {{ t(together.leader ? 'together.takeOver' : 'together.lead') }}
      </UiButton>
      <UiButton v-if="together.role === 'following'" @click="choose('browse')">
        {{ t('together.stepAway') }}
      </UiButton>
      <UiButton
        v-else-if="together.role === 'browsing' && together.leader"
        @click="choose('follow')"
      >
        {{ t('together.follow') }}
      </UiButton>
    </div>
    <template v-if="isPlayer">
      <p class="small muted">{{ t('together.guests.about') }}</p>
      <div class="row">
        <UiCopy :text="link" :label="t('together.guests.copy')" />
        <UiButton
          v-if="together.students.some(({ seat }) => seat === null)"
          @click="together.renewPass()"
        >
          {{ t('together.guests.end') }}
        </UiButton>
      </div>
    </template>
  </UiDialog>
</template>

<style scoped>
ul {
  --gap: 0;
}
li {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: var(--target);
}
li > span {
  flex: none;
}
.doing {
  margin-left: auto;
}
/* The reader's own row has no button. */
.doing:last-child {
  margin-right: calc(var(--target) + var(--space-2));
}
</style>
