<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useSession } from '../../base/api/session.ts'
import ShareButton from '../lobby/ShareButton.vue'
import { listOf, t } from '../../base/words/i18n.ts'
import UiCopy from '../../base/ui/UiCopy.vue'
import { awaitedOthers } from './seats.ts'

const props = defineProps<{ view: View }>()
const session = useSession()
const others = computed(() => awaitedOthers(props.view))
const names = computed(() => listOf(others.value.map(({ name }) => name)))
const text = computed(() => t(`game.nudge.${props.view.pace}`, { names: names.value }))
const url = computed(() => session.link(`/games/${props.view.id}`))
</script>

<template>
  <ShareButton v-if="others.length > 0" :text :url :label="t('game.nudge.button')">
    <UiCopy :text="`${text} ${url}`" :label="t('game.nudge.button')" />
  </ShareButton>
</template>
