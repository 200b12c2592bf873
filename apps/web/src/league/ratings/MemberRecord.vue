<script setup lang="ts">
import type { Group, RatedMember } from '@nobunaga/protocol'
import { computed, ref } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import UiSelect from '../../base/ui/UiSelect.vue'
import UiPending from '../../base/ui/UiPending.vue'
import MemberDuel from './MemberDuel.vue'
import RatingGraph from './RatingGraph.vue'

const { group, member } = defineProps<{ group: Group; member: RatedMember }>()
const history = useFetched('GET /groups/:id/members/:member/ratings', {
  params: { id: group.id, member: member.id },
})

const others = computed(() => group.members.filter(({ id }) => id !== member.id))
const chosen = ref(useSession().user?.id)
const other = computed(() => others.value.find(({ id }) => id === chosen.value) ?? others.value[0])
</script>

<template>
  <template v-if="history.value?.games">
    <p>
      {{
        t(member.provisional ? 'ratings.unsure' : 'ratings.sure', {
          rating: member.rating,
          n: history.value.games,
        })
      }}
    </p>
    <RatingGraph :history="history.value" />
  </template>
  <p v-else-if="history.value" class="muted">{{ t('ratings.unrated') }}</p>
  <UiPending v-else :error="history.error" @retry="history.refresh" />
  <template v-if="other">
    <UiSelect
      :model-value="other.id"
      :label="t('ratings.versus.with')"
      :options="others.map(({ id, name }) => ({ value: id, label: name }))"
      @update:model-value="chosen = $event"
    />
    <MemberDuel :key="other.id" :group="group.id" :member :other />
  </template>
</template>
