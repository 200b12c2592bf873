<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import type { Sealing } from './sealing.ts'

const { sealing } = defineProps<{ sealing: Sealing }>()
const emit = defineEmits<{ count: [] }>()
const battle = computed(() => sealing.position.phase === 'battle')
const still = computed(() => sealing.sealer.busy || sealing.sealer.justTapped)
const mayCancel = computed(() => !!sealing.stored || !!sealing.unsent || !sealing.awaited)
const mayExcept = computed(
  () => battle.value && !sealing.blind && sealing.position.turn !== sealing.seat,
)

/** A double tap, or a held key, must not press the button that takes the first one's place. */
function guard(event: MouseEvent): void {
  const paging = event.target instanceof Element && event.target.closest('.cases')
  if (still.value || (event.detail > 1 && !paging)) event.stopPropagation()
}
</script>

<template>
  <div
    class="buttons small"
    :aria-disabled="still || undefined"
    role="group"
    @click.capture="guard"
  >
    <template v-if="sealing.state === 'sealed'">
      <slot name="sealed" />
      <UiButton
        variant="quiet"
        :busy="sealing.sealer.busy"
        data-withdraw
        @click="sealing.withdraw()"
      >
        {{ t('sealing.withdraw') }}
      </UiButton>
      <UiButton v-if="sealing.moves.length > 0" icon="edit" data-change @click="sealing.open()">
        {{ t(sealing.list.length > 0 ? 'sealing.change' : 'sealing.open') }}
      </UiButton>
    </template>

    <UiButton v-else-if="sealing.state === 'needless'" @click="sealing.cancel()">
      {{ t('sealing.cancel') }}
    </UiButton>

    <template v-else-if="sealing.case">
      <UiButton
        variant="quiet"
        icon="close"
        :label="t('sealing.case.back')"
        @click="sealing.showCases(false)"
      />
      <span v-if="sealing.cases.length > 1" class="cases">
        <UiButton icon="left" :label="t('sealing.case.previous')" @click="sealing.turnCase(-1)" />
        <b>{{
          t('sealing.case.count', {
            n: sealing.cases.indexOf(sealing.case) + 1,
            of: sealing.cases.length,
          })
        }}</b>
        <UiButton
          icon="right"
          :label="t('sealing.case.next')"
          data-next-case
          @click="sealing.turnCase(1)"
        />
      </span>
    </template>

    <template v-else>
      <UiButton v-if="mayCancel" variant="quiet" @click="sealing.cancel()">
        {{ t('sealing.cancel') }}
      </UiButton>
      <template v-if="sealing.begun">
        <UiButton variant="quiet" data-clear @click="sealing.clear()">
          {{ t('sealing.clear') }}
        </UiButton>
        <UiButton v-if="mayExcept" variant="quiet" data-exceptions @click="sealing.showCases(true)">
          {{ t('sealing.case.open') }}
        </UiButton>
      </template>
      <template v-else>
        <UiButton v-if="sealing.blind" variant="quiet" data-count @click="emit('count')">
          {{ t('sealing.battle.count') }}
        </UiButton>
        <UiButton
          v-if="sealing.awaited || sealing.stored"
          :busy="sealing.sealer.busy"
          data-ask-me
          @click="sealing.askMe()"
        >
          {{ t('sealing.askMe') }}
        </UiButton>
      </template>
    </template>

    <UiButton
      v-if="sealing.state === 'choosing' && (sealing.begun || sealing.case)"
      :variant="sealing.covered ? 'primary' : 'secondary'"
      icon="lock"
      :disabled="!sealing.begun"
      :busy="sealing.sealer.busy"
      data-seal
      @click="sealing.seal()"
    >
      {{ t('sealing.seal') }}
    </UiButton>
  </div>
</template>

<style scoped>
.buttons,
.cases {
  display: flex;
  align-items: center;
  justify-content: end;
  gap: var(--space-2);
}
.buttons {
  flex-wrap: wrap;
  gap: 0 var(--space-1);
}
.cases {
  margin-inline: auto;
  gap: var(--space-1);
}
.cases b {
  min-width: 2.6em;
  text-align: center;
  white-space: nowrap;
}
.ui-button:not(.bare) {
  padding-inline: var(--space-3);
}
.ui-button.quiet:not(.bare) {
  padding-inline: var(--space-1);
}
[data-seal] {
  min-width: 6.5rem;
}
</style>
