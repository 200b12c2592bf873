<script setup lang="ts">
import { optionValues, type OptionName } from '@nobunaga/engine'
import { OPTION_VALUES } from '@nobunaga/words'
import { t } from '../../base/words/i18n.ts'
import UiChoices from '../../base/ui/UiChoices.vue'
import UiSelect from '../../base/ui/UiSelect.vue'

const { name } = defineProps<{ name: OptionName }>()
const chosen = defineModel<string | number>({ required: true })
</script>

<template>
  <UiSelect
    v-if="name === 'headStart'"
    v-model="chosen"
    :label="t(`options.${name}.label`)"
    :help="t(`options.${name}.help`)"
    :options="optionValues(name).map((value) => ({ value, label: String(value) }))"
  />
  <UiChoices
    v-else
    v-model="chosen"
    :label="t(`options.${name}.label`)"
    :options="
      OPTION_VALUES[name].map(({ value, key }) => ({
        value,
        label: t(`${key}.name`),
        help: t(`${key}.help`),
      }))
    "
  />
</template>
