<script setup lang="ts">
import { LIMITS } from '@nobunaga/protocol'
import { ref, watch } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiField from '../../base/ui/UiField.vue'

const props = defineProps<{
  /** The name that the group has now. */
  current?: string
  /** A failure shows below the field, and leaves what was typed. */
  submit: (name: string) => Promise<unknown>
}>()
const name = ref(props.current ?? '')
const blank = ref(false)
const action = useAction()

// A name from elsewhere does not replace one that is being typed.
watch(
  () => props.current,
  (now = '', before) => name.value === before && (name.value = now),
)

async function send(): Promise<void> {
  blank.value = name.value.trim() === ''
  if (!blank.value) await action.run(() => props.submit(name.value.trim()))
}
</script>

<template>
  <form @submit.prevent="send">
    <UiField
      v-model="name"
      :label="t('groups.name.label')"
      :error="blank ? t('groups.name.blank') : action.error"
      :maxlength="LIMITS.nameLength"
      autocomplete="off"
      enterkeyhint="go"
    >
      <UiButton type="submit" :variant="current ? 'secondary' : 'primary'" :busy="action.busy">
        {{ t(current ? 'groups.name.rename' : 'groups.new.button') }}
      </UiButton>
    </UiField>
  </form>
</template>
