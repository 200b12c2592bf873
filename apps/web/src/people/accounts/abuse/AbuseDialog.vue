<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { useFetched } from '../../../base/api/fetched.ts'
import { useSession } from '../../../base/api/session.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import UiDialog from '../../../base/ui/UiDialog.vue'
import UiName from '../../../base/ui/UiName.vue'
import UiPending from '../../../base/ui/UiPending.vue'
import { t } from '../../../base/words/i18n.ts'
import AbuseActions from './AbuseActions.vue'
import type { Subject } from './subject.ts'

const { subject } = defineProps<{ subject: Subject }>()
const emit = defineEmits<{ close: [] }>()
const session = useSession()
const open = shallowRef(true)
const chosen = shallowRef(subject.person)
const table = useFetched(
  'GET /games/:id/people',
  { params: { id: subject.game ?? '' } },
  { enabled: () => !subject.person },
)
const others = computed(() => table.value?.people.filter(({ id }) => id !== session.user?.id))
const person = computed(
  () => chosen.value ?? (others.value?.length === 1 ? others.value[0] : undefined),
)
</script>

<template>
  <!-- It is closed before it goes, so that the browser gives the focus back. -->
  <UiDialog
    v-model:open="open"
    :title="person?.name ?? t('chat.blockOrReport')"
    @close="emit('close')"
  >
    <AbuseActions v-if="person" :subject :person @done="open = false" />
    <template v-else-if="others">
      <p>{{ t(others.length > 0 ? 'moderation.whom' : 'moderation.noOne') }}</p>
      <UiButton v-for="other in others" :key="other.id" icon="user" @click="chosen = other">
        <UiName :name="other.name" />
      </UiButton>
    </template>
    <UiPending v-else :error="table.error" @retry="table.refresh" />
  </UiDialog>
</template>
