<script setup lang="ts">
import { ENOUGH } from '@nobunaga/protocol'
import { percent } from '@nobunaga/words/review'
import { useFetched } from '../../base/api/fetched.ts'
import { paragraph } from '../../board/words/names.ts'
import { t } from '../../base/words/i18n.ts'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiPending from '../../base/ui/UiPending.vue'
import ExampleRow from './ExampleRow.vue'
import StageBars from './StageBars.vue'
import { useAskAgain } from './waiting.ts'

const mine = useFetched('GET /me/performance', {})
useAskAgain(() => !!mine.value?.waiting)

const basis = ({ counted, imported }: { counted: number; imported: number }): string =>
  paragraph([
    t('mistakes.progress.about', { n: counted }),
    ...(imported ? [t('mistakes.progress.atTable', { n: imported })] : []),
  ])
</script>

<template>
  <div class="stack">
    <template v-if="mine.value">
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
        <details class="small muted">
          <summary>{{ t('mistakes.progress.whatCounts') }}</summary>
          {{ t('mistakes.progress.counts') }}
        </details>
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
          <details>
            <summary class="small">{{ t('mistakes.progress.examples') }}</summary>
            <ul class="plain-list stack">
              <ExampleRow
                v-for="example in mine.value.costliest.examples"
                :key="`${example.game} ${example.move}`"
                :example
              />
            </ul>
          </details>
        </template>
        <p v-else>{{ t('mistakes.progress.noHabit') }}</p>
      </UiPanel>
    </template>
    <UiPending v-else :error="mine.error" @retry="mine.refresh" />
  </div>
</template>

<style scoped>
ul {
  --gap: var(--space-2);
}
summary {
  align-content: center;
  min-height: var(--target);
}
details:not([open]) {
  margin-block: calc(-1 * var(--space-3));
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
