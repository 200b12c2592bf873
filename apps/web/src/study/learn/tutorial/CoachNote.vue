<script setup lang="ts">
import { useId } from 'vue'
import { t } from '../../../base/words/i18n.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import GeneralPortrait from '../../../play/teaching/pictures/GeneralPortrait.vue'

defineProps<{ text: string; progress: number; waiting: boolean }>()
defineEmits<{ next: [] }>()
const id = useId()
</script>

<template>
  <div class="coach on-lacquer" :style="{ '--progress': `${progress * 100}%` }" data-coach>
    <GeneralPortrait class="face" :seat="1" />
    <p :id>{{ text }}</p>
    <UiButton
      v-if="waiting"
      variant="primary"
      :aria-describedby="id"
      data-go-on
      @click="$emit('next')"
      >{{ t('ui.next') }}</UiButton
    >
  </div>
</template>

<style scoped>
.coach {
  position: relative;
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: 104px;
  padding: var(--space-2) var(--edge);
  font-size: var(--text-sm);
  line-height: 1.35;
}
.coach::after {
  content: '';
  position: absolute;
  bottom: 0;
  left: 0;
  width: var(--progress);
  height: 4px;
  background: var(--gold);
  transition: width var(--quick);
}
.face {
  font-size: 36px;
}
p {
  flex: 1;
}
.coach .ui-button {
  flex: none;
  padding-inline: var(--space-3);
}
@container board (min-width: 600px) {
  .coach {
    gap: var(--space-4);
    min-height: 84px;
    font-size: var(--text-md);
  }
  .face {
    font-size: 56px;
  }
}
</style>
