<script setup lang="ts">
import type { Student } from '@nobunaga/protocol'
import UiIcon from '../../../base/ui/UiIcon.vue'
import SeatMark from '../SeatMark.vue'
import { useRoom } from '../study/room.ts'

defineProps<{ student: Student }>()
const room = useRoom()
</script>

<template>
  <UiIcon v-if="student.seat === null" name="user" />
  <SeatMark v-else :who="student.seat" :seats="room.view.players" />
</template>
