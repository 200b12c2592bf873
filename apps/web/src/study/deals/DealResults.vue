<script setup lang="ts">
import type { DealResults } from '@nobunaga/protocol'
import { computed } from 'vue'
import UiIcon from '../../base/ui/UiIcon.vue'
import UiName from '../../base/ui/UiName.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import { t } from '../../base/words/i18n.ts'
import NameActions from '../../people/accounts/abuse/NameActions.vue'
import MarginSpread from './MarginSpread.vue'
import { placeOf, playersIn } from './spread.ts'
import { signed } from './words.ts'

const { results, beside } = defineProps<{
  results: DealResults
  /** The game that others are laid beside, if it is not the reader's attempt. */
  beside?: string
}>()
const ownGame = computed(() => beside ?? results.mine?.game)
const own = computed(() => (results.mine?.compared ? results.mine.margin : null))
const people = computed(() => results.results.map(({ user }) => user))
const isAlone = computed(() => results.results.every(({ game }) => game === results.mine?.game))
const standing = computed(() => {
  const n = playersIn(results.spread)
  if (own.value === null) return t('deals.everyone.count', { n })
  if (n === 1) return t('deals.everyone.first')
  return t('deals.everyone.place', { place: placeOf(results.spread, own.value), n })
})
</script>

<template>
  <UiPanel :title="t('deals.friends.title')">
    <ol class="plain-list" data-deal-results>
      <li
        v-for="{ user, margin, game } in results.results"
        :key="game"
        :class="{ own: game === results.mine?.game }"
      >
        <span v-if="game === results.mine?.game" class="who">{{ t('deals.friends.you') }}</span>
        <RouterLink v-else class="who" :to="`/games/${game}/review`">
          <UiName :name="user.name" :among="people" />
        </RouterLink>
        <RouterLink
          v-if="ownGame && game !== results.mine?.game"
          class="parted small"
          :to="`/games/${ownGame}/beside/${game}`"
        >
          {{ t('parted.title') }}
        </RouterLink>
        <strong>{{ signed(margin) }}</strong>
        <NameActions class="actions" :person="user" />
      </li>
      <li class="muted" data-deal-strong>
        <span class="who"><UiIcon name="bot" />{{ t('deals.strong.name') }}</span>
        <span v-if="results.strong === null">{{ t('deals.strong.playing') }}</span>
        <strong v-else>{{ signed(results.strong) }}</strong>
      </li>
    </ol>
    <p v-if="isAlone" class="small muted">{{ t('deals.friends.none') }}</p>
  </UiPanel>
  <UiPanel v-if="results.spread.length > 0" :title="t('deals.everyone.title')">
    <p>{{ standing }}</p>
    <MarginSpread v-if="playersIn(results.spread) > 1" :spread="results.spread" :own />
    <p class="small muted">{{ t('deals.luck') }}</p>
  </UiPanel>
</template>

<style scoped>
ol {
  gap: 0;
}
li {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding-inline: var(--space-2);
  font-variant-numeric: tabular-nums;
}
ol:has(.actions) li {
  position: relative;
  padding-inline-end: var(--space-6);
}
/* A whole target, part of which lies in the panel's edge. */
li > .actions {
  position: absolute;
  inset-inline-end: calc(-1 * var(--space-3));
}
li + li {
  border-top: 1px solid var(--line);
}
.own {
  background: var(--gold-wash);
  font-weight: 600;
}
.parted {
  align-content: center;
  min-height: var(--target);
}
strong {
  min-width: 2em;
  text-align: end;
}
.who {
  display: flex;
  flex: 1;
  align-items: center;
  gap: var(--space-2);
  min-width: 0;
  min-height: var(--target);
}
</style>
