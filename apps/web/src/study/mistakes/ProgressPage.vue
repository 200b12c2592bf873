<script setup lang="ts">
import { ENOUGH } from '@nobunaga/protocol'
import { percent } from '@nobunaga/words/review'
import { useFetched } from '../../base/api/fetched.ts'
import { useSession } from '../../base/api/session.ts'
import { paragraph } from '../../board/words/names.ts'
import DueMistakes from './DueMistakes.vue'
import LinkRow from '../../play/lists/LinkRow.vue'
import { t } from '../../base/words/i18n.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiState from '../../base/ui/UiState.vue'
import ExampleRow from './ExampleRow.vue'
import StageBars from './StageBars.vue'
import { useAskAgain } from './waiting.ts'
import { gameText } from './words.ts'

const RECENT = 10

const session = useSession()
const mine = useFetched('GET /me/performance', {})
useAskAgain(() => !!mine.value?.waiting)
usePageTitle(() => t('mistakes.progress.title'))

const basis = ({ counted, imported }: { counted: number; imported: number }): string =>
  paragraph([
    t('mistakes.progress.about', { n: counted }),
    ...(imported ? [t('mistakes.progress.atTable', { n: imported })] : []),
  ])
</script>

<template>
  <div class="page stack">
    <h1>{{ t('mistakes.progress.title') }}</h1>
    <template v-if="mine.value">
      <DueMistakes />
      <UiNotice v-if="mine.value.waiting">
        {{ t('mistakes.progress.waiting', { n: mine.value.waiting }) }}
      </UiNotice>
      <UiPanel :title="t('mistakes.progress.accuracy')" data-accuracy>
        <p v-if="mine.value.accuracy === null">
          {{ t('mistakes.progress.tooFew', { n: mine.value.counted, of: ENOUGH.games }) }}
        </p>
        <template v-else>
          <p class="accuracy small">
            <b>{{ percent(mine.value.accuracy) }}</b> {{ basis(mine.value) }}
          </p>
          <StageBars :stages="mine.value.stages" />
        </template>
        <p class="small muted">{{ t('mistakes.progress.counts') }}</p>
      </UiPanel>
      <UiPanel
        v-if="mine.value.accuracy !== null"
        :title="t('mistakes.progress.costliest')"
        data-costliest
      >
        <template v-if="mine.value.costliest">
          <h3>{{ t(`mistakes.kinds.${mine.value.costliest.kind}.name`) }}</h3>
          <p>
            {{
              paragraph([
                t(`mistakes.kinds.${mine.value.costliest.kind}.text`),
                t('mistakes.progress.share', {
                  n: mine.value.costliest.count,
                  share: percent(mine.value.costliest.share),
                }),
              ])
            }}
          </p>
          <ul class="plain-list stack">
            <ExampleRow
              v-for="example in mine.value.costliest.examples"
              :key="`${example.game} ${example.move}`"
              :example
            />
          </ul>
        </template>
        <p v-else>{{ t('mistakes.progress.noHabit') }}</p>
      </UiPanel>
      <template v-if="mine.value.games.length">
        <h2>{{ t('mistakes.progress.recent') }}</h2>
        <ul class="plain-list stack" data-recent>
          <LinkRow
            v-for="one in mine.value.games.slice(0, RECENT)"
            :key="one.game"
            :to="`/games/${one.game}/review`"
            icon="chart"
            :title="t('mistakes.progress.game', { accuracy: percent(one.accuracy) })"
          >
            {{ t('mistakes.progress.marked', { n: one.mistakes }) }}
            <template #badges>{{ gameText(one) }}</template>
          </LinkRow>
        </ul>
      </template>
    </template>
    <UiState v-else-if="mine.error" kind="error" :text="mine.error" @retry="mine.refresh" />
    <UiState v-else-if="session.user || session.state === 'loading'" kind="loading" />
    <UiState v-else kind="empty" icon="chart" :title="t('mistakes.progress.noGames')">
      <UiButton variant="primary" icon="home" to="/">{{ t('app.home') }}</UiButton>
    </UiState>
  </div>
</template>

<style scoped>
ul {
  --gap: var(--space-2);
}
.accuracy {
  display: flex;
  align-items: center;
  gap: var(--space-3);
}
.accuracy b {
  font: 700 2.25rem / 1 var(--font-display);
}
</style>
