<script setup lang="ts">
import type { Pace } from '@nobunaga/protocol'
import { t } from '../../base/words/i18n.ts'
import UiChoices from '../../base/ui/UiChoices.vue'
import UiSelect from '../../base/ui/UiSelect.vue'
import { CLOCKS } from './choices.ts'
import { clockText } from './terms.ts'

const OFFERED: readonly Pace[] = ['rounds', 'turns']

const pace = defineModel<Pace>('pace', { required: true })
const moveSeconds = defineModel<number | null>('moveSeconds', { required: true })
</script>

<template>
  <UiChoices
    v-model="pace"
    :label="t('pace.label')"
    :options="
      OFFERED.map((value) => ({ value, label: t(`lobby.pace.${value}`), help: t(`pace.${value}`) }))
    "
  />
  <UiSelect
    v-model="moveSeconds"
    :label="t('lobby.clock.label')"
    :help="t(moveSeconds ? 'lobby.clock.help' : 'lobby.clock.noneHelp')"
    :options="CLOCKS.map((value) => ({ value, label: clockText(value, pace) }))"
  />
</template>
