<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import type { Sealing } from './sealing.ts'

const { sealing } = defineProps<{ sealing: Sealing }>()
const emit = defineEmits<{ count: [] }>()
const battle = computed(() => sealing.position.phase === 'battle')
const still = computed(() => sealing.sealer.busy || sealing.sealer.justTapped)
const change = computed(() => {
  const { list, cases, blind } = sealing
  if (!blind && list.length > 0) return list.length < cases.length ? 'more' : 'change'
  return battle.value ? 'plan' : 'open'
})

function count(): void {
  emit('count')
  sealing.open()
}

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
      <UiButton
        variant="quiet"
        :busy="sealing.sealer.busy"
        data-withdraw
        @click="sealing.withdraw()"
      >
        {{ t('sealing.withdraw') }}
      </UiButton>
      <UiButton
        v-if="sealing.moves.length > 0 || sealing.blind"
        icon="edit"
        data-change
        @click="sealing.open()"
      >
        {{ t(`sealing.${change}`) }}
      </UiButton>
    </template>

    <template v-else-if="sealing.case">
      <UiButton
        variant="quiet"
        icon="close"
        :label="t('sealing.cancel')"
        @click="sealing.cancel()"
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
      <UiButton v-if="sealing.stored || !sealing.awaited" variant="quiet" @click="sealing.cancel()">
        {{ t('sealing.cancel') }}
      </UiButton>
      <UiButton v-if="sealing.begun && !battle" variant="quiet" data-clear @click="sealing.clear()">
        {{ t('sealing.clear') }}
      </UiButton>
      <UiButton
        v-else-if="sealing.awaited || (sealing.stored && !battle)"
        :busy="sealing.sealer.busy"
        data-ask-me
        @click="sealing.askMe()"
      >
        {{ t('sealing.askMe') }}
      </UiButton>
    </template>

    <UiButton
      v-if="sealing.state === 'choosing' && (sealing.begun || battle)"
      :variant="sealing.begun && (sealing.covered || battle) ? 'primary' : 'secondary'"
      icon="lock"
      :disabled="!sealing.begun && !sealing.stored"
      :busy="sealing.sealer.busy"
      data-seal
      @click="sealing.seal()"
    >
      {{ battle ? t('sealing.sealAnswers', { n: sealing.list.length }) : t('sealing.seal') }}
    </UiButton>
    <template v-else-if="sealing.state === 'asked'">
      <UiButton v-if="sealing.blind" variant="primary" data-plan @click="count">
        {{ t('ui.settings.countCards') }}
      </UiButton>
      <UiButton
        v-else-if="sealing.cases.length > 0"
        variant="primary"
        data-plan
        @click="sealing.open()"
      >
        {{ t('sealing.plan') }}
      </UiButton>
    </template>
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
[data-seal] {
  min-width: 6.5rem;
}
</style>
