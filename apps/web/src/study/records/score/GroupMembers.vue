<script setup lang="ts">
import { computed, ref } from 'vue'
import { useFetched } from '../../../base/api/fetched.ts'
import { t } from '../../../base/words/i18n.ts'
import UiSelect from '../../../base/ui/UiSelect.vue'
import MemberButtons from './MemberButtons.vue'

defineProps<{ seated: readonly string[] }>()
defineEmits<{ toggle: [name: string] }>()

const mine = useFetched('GET /me/groups', {})
const groups = computed(() => mine.value?.groups ?? [])
const chosen = ref(0)
const group = computed(() => groups.value[chosen.value])
</script>

<template>
  <template v-if="group">
    <UiSelect
      v-if="groups.length > 1"
      v-model="chosen"
      :label="t('score.setup.group')"
      :options="groups.map(({ name }, value) => ({ value, label: name }))"
    />
    <MemberButtons :id="group.id" :key="group.id" :seated @toggle="$emit('toggle', $event)" />
  </template>
</template>
