<script setup lang="ts">
import { useFetched } from '../../../base/api/fetched.ts'
import { t } from '../../../base/words/i18n.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import UiName from '../../../base/ui/UiName.vue'

const { id } = defineProps<{ id: string; seated: readonly string[] }>()
defineEmits<{ toggle: [name: string] }>()
const group = useFetched('GET /groups/:id', { params: { id } })
</script>

<template>
  <div v-if="group.value" class="row small" role="group" :aria-labelledby="`members-${id}`">
    <p :id="`members-${id}`" class="muted">
      {{ t('score.setup.members', { group: group.value.name }) }}
    </p>
    <UiButton
      v-for="{ id: member, name } in group.value.members"
      :key="member"
      :icon="seated.includes(name) ? 'check' : 'plus'"
      :aria-pressed="seated.includes(name)"
      @click="$emit('toggle', name)"
    >
      <UiName :name />
    </UiButton>
  </div>
</template>

<style scoped>
p {
  width: 100%;
}
</style>
