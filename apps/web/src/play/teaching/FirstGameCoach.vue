<script setup lang="ts">
import { computed, watch } from 'vue'
import { announce } from '../../base/ui/announce.ts'
import { remembered } from '../../base/ui/remembered.ts'
import UiButton from '../../base/ui/UiButton.vue'
import { t } from '../../base/words/i18n.ts'
import { useSitting } from '../../board/sitting.ts'
import { wantsTeaching } from './newcomer.ts'
import GeneralPortrait from './pictures/GeneralPortrait.vue'
import { tipAt, TIPS, tipText } from './tips.ts'

const props = defineProps<{
  /** How many moves the viewer has made by hand. */
  made: number
  sealed: boolean
}>()
const sitting = useSitting()
const read = remembered('tips-read', (stored) =>
  TIPS.filter((tip) => Array.isArray(stored) && stored.includes(tip)),
)

const scene = computed(() => (props.sealed ? { ...sitting.value, moves: [] } : sitting.value))
const tip = computed(() => tipAt(scene.value, read.value))
const text = computed(() => (tip.value ? tipText(scene.value, tip.value) : ''))

// Whoever acts has read the tip that stood there. One that passed by itself comes again.
watch(
  () => ({ ...props, shown: tip.value }),
  (now, { made, sealed, shown }) => {
    const acted = now.made > made || (now.sealed && !sealed)
    if (acted && shown) read.value = [...read.value, shown]
  },
)
watch(tip, () => text.value && announce(text.value), { flush: 'post' })

function dismiss(): void {
  if (tip.value) read.value = [...read.value, tip.value]
  if (!tip.value) sitting.value.focusPrompt()
}

function silence(): void {
  sitting.value.focusPrompt()
  wantsTeaching.value = false
}
</script>

<template>
  <div v-if="tip" class="tip" role="note" :aria-label="t('coach.title')" :data-tip="tip">
    <GeneralPortrait class="face" :seat="1" />
    <p>{{ text }}</p>
    <UiButton @click="dismiss">{{ t('coach.read') }}</UiButton>
    <UiButton variant="quiet" @click="silence">{{ t('coach.silence') }}</UiButton>
  </div>
</template>

<style scoped>
.tip {
  display: flex;
  align-items: center;
  padding: var(--space-1) 0 var(--space-1) calc(var(--edge) + 2px);
  background: var(--surface);
  box-shadow: inset 4px 0 var(--gold);
  font-size: var(--text-xs);
  line-height: 1.3;
}
p {
  flex: 1;
  margin-right: var(--space-1);
}
.tip .ui-button {
  flex: none;
  width: 3.25rem;
  padding: 0 2px;
  font-size: inherit;
  line-height: 1.15;
  white-space: normal;
  text-wrap: balance;
}
.face {
  display: none;
  margin-right: var(--space-3);
  font-size: 40px;
}
@container board (min-width: 600px) {
  .tip {
    font-size: var(--text-sm);
  }
  .tip .ui-button {
    width: auto;
    padding-inline: var(--space-3);
  }
  .face {
    display: block;
  }
}
</style>
