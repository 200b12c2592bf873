<script setup lang="ts">
import { MAX_PLAYERS, type CardTable } from '@nobunaga/engine'
import { useTemplateRef, watchEffect } from 'vue'
import type { Action } from '../../base/api/action.ts'
import CardValuesForm from './CardValuesForm.vue'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import { isUnusual, MAIN_OPTIONS, MORE_OPTIONS, type Choices } from './choices.ts'
import HeadStartChoice from './HeadStartChoice.vue'
import { lengthText } from './length.ts'
import PaceChoice from './PaceChoice.vue'
import RuleChoice from './RuleChoice.vue'
import WhenChoice from './WhenChoice.vue'

/** Without `players`, the choices are for tables of any size. */
defineProps<{ button: string; action: Action; players?: number }>()
defineEmits<{ submit: [] }>()
const choices = defineModel<Choices>({ required: true })
const cards = defineModel<CardTable>('cards')
const more = useTemplateRef<HTMLDetailsElement>('more')

function showMore(): void {
  if (more.value) more.value.open = true
}

// A remembered option that changes the game must not stay out of sight.
watchEffect(() => {
  if (cards.value ?? isUnusual(choices.value)) showMore()
})
</script>

<template>
  <form class="page stack" @submit.prevent="$emit('submit')">
    <slot name="heading" />
    <UiPanel>
      <WhenChoice v-model:pace="choices.pace" v-model:move-seconds="choices.moveSeconds" />
      <UiNotice icon="clock" data-length>{{
        lengthText(choices.pace, choices.moveSeconds, players ?? MAX_PLAYERS)
      }}</UiNotice>
      <slot />
      <details ref="more" @invalid.capture="showMore">
        <summary>{{ t('lobby.moreOptions') }}</summary>
        <div class="stack">
          <slot name="more" />
          <PaceChoice v-model:pace="choices.pace" v-model:move-seconds="choices.moveSeconds" />
          <RuleChoice v-for="name in MAIN_OPTIONS" :key="name" v-model="choices[name]" :name />
          <template v-for="name in MORE_OPTIONS" :key="name">
            <HeadStartChoice
              v-if="name === 'headStart'"
              v-model="choices.headStart"
              :players
              :options="choices"
            />
            <RuleChoice v-else v-model="choices[name]" :name />
          </template>
          <CardValuesForm v-model="cards" :players="players ?? MAX_PLAYERS" />
        </div>
      </details>
    </UiPanel>
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
    <UiButton type="submit" variant="primary" block :busy="action.busy">{{ button }}</UiButton>
    <slot name="after" />
  </form>
</template>

<style scoped>
.page {
  max-width: 36rem;
}
[type='submit'] {
  position: sticky;
  bottom: max(var(--foot-height) + var(--space-2), env(safe-area-inset-bottom));
}
/* The form is then so long that the button would lie over some option at any height. */
.page:has(details[open], [data-people]) [type='submit'] {
  position: static;
}
/* What takes the focus must not hide behind that button. */
.page :deep(:is(input, select, button, summary)) {
  scroll-margin-bottom: calc(2 * var(--target));
}
summary {
  align-content: center;
  min-height: var(--target);
  font-weight: 600;
}
</style>
