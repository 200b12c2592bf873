<script setup lang="ts">
import { STANDARD_CARDS } from '@nobunaga/engine'
import { computed, onMounted, provide, watch } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { t } from '../../base/words/i18n.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import UiButton from '../../base/ui/UiButton.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiState from '../../base/ui/UiState.vue'
import { CARD_TABLE } from '../../play/teaching/card-table.ts'
import CardValues from '../../play/lobby/CardValues.vue'
import CardValuesForm from '../../play/lobby/CardValuesForm.vue'
import { CHAPTERS, toChapter } from './chapters.ts'
import ChapterPicture from './ChapterPicture.vue'

/** `id` names the game whose card values are shown. */
const { id = '' } = defineProps<{ id?: string }>()
const game = useFetched('GET /games/:id', { params: { id } }, { enabled: () => id })
const cards = computed(() => game.value?.rules.cards ?? STANDARD_CARDS)
provide(CARD_TABLE, cards)

usePageTitle(() => t('rules.title'))
onMounted(toChapter)
watch(() => !game.value, toChapter, { flush: 'post' })
</script>

<template>
  <div v-if="id && !game.value" class="page">
    <h1 class="sr-only">{{ t('rules.title') }}</h1>
    <UiState
      :kind="game.error ? 'error' : 'loading'"
      :text="game.error ?? undefined"
      @retry="game.refresh"
    />
  </div>
  <article v-else class="page rules stack">
    <header class="stack">
      <h1>{{ t('rules.title') }}</h1>
      <p class="muted">{{ t('rules.source') }}</p>
      <div class="row">
        <UiButton v-if="id" :to="`/games/${id}`" icon="left">{{ t('rules.back') }}</UiButton>
        <UiButton to="/learn" variant="primary" icon="play">{{ t('rules.learn') }}</UiButton>
        <UiButton to="/advice" icon="check">{{ t('home.links.advice.title') }}</UiButton>
      </div>
      <nav class="small" :aria-label="t('rules.contents')">
        <RouterLink
          v-for="(_, chapter) in CHAPTERS"
          :key="chapter"
          :to="`#${chapter}`"
          aria-current-value="false"
          >{{ t(`rules.${chapter}.title`) }}</RouterLink
        >
      </nav>
    </header>
    <section v-for="(paragraphs, chapter) in CHAPTERS" :id="chapter" :key="chapter" class="stack">
      <h2>{{ t(`rules.${chapter}.title`) }}</h2>
      <ChapterPicture :chapter />
      <p v-for="key in paragraphs" :key :class="{ ruling: key.endsWith('Ruling') }">
        <UiBadge v-if="key.endsWith('Ruling')" tone="gold" icon="flag">{{
          t('rules.ruling')
        }}</UiBadge>
        {{ t(key) }}
      </p>
      <UiPanel v-if="chapter === 'cards'">
        <CardValues :cards />
        <p v-if="id" class="small muted">
          {{ t(game.value?.rules.cards ? 'values.own' : 'values.ours') }}
        </p>
        <CardValuesForm v-else />
      </UiPanel>
    </section>
    <p class="small muted">{{ t('rules.credit') }}</p>
  </article>
</template>

<style scoped>
.rules {
  gap: var(--space-6);
}
nav {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--space-4);
}
nav a {
  display: grid;
  align-items: center;
  min-width: var(--target);
  min-height: var(--target);
}
section {
  scroll-margin-top: var(--space-4);
  gap: var(--space-3);
}
h2 {
  padding-bottom: var(--space-1);
  border-bottom: 2px solid var(--gold);
  font-size: var(--text-xl);
}
.ruling {
  padding-left: var(--space-3);
  border-left: 3px solid var(--gold);
  font-size: var(--text-sm);
}
</style>
