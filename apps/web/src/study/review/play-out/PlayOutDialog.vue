<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../base/words/i18n.ts'
import UiDialog from '../../../base/ui/UiDialog.vue'
import { useRoom } from '../study/room.ts'
import PlayOut from './PlayOut.vue'

const room = useRoom()
const { study } = room
const swing = computed(() => (study.comparing ? room.swingAt(study.move) : undefined))
</script>

<template>
  <UiDialog
    :open="!!swing"
    :title="t(`room.playOut.${swing?.exact ? 'exact' : 'typical'}`)"
    @update:open="study.comparing = $event"
  >
    <PlayOut v-if="swing" :key="swing.move" :swing />
  </UiDialog>
</template>
