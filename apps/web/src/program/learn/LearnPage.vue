<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import { usePageTitle } from '../../base/ui/title.ts'
import { t } from '../../base/words/i18n.ts'
import PageLinks from '../../play/lists/PageLinks.vue'
import { wantsTeaching } from '../../play/teaching/newcomer.ts'
import DailyRow from '../../study/puzzles/DailyRow.vue'
import FirstSteps from './FirstSteps.vue'

usePageTitle(() => t('learn.title'))
const wide = useMediaQuery('(min-width: 860px)')
/** In one column, someone who has played finds their practice first. */
const stepsFirst = computed(() => wide.value || wantsTeaching.value)
</script>

<template>
  <div class="page wide stack">
    <h1>{{ t('learn.title') }}</h1>
    <div class="split">
      <FirstSteps v-if="stepsFirst" />
      <div class="stack">
        <PageLinks :title="t('learn.practise')" :pages="['puzzles', 'ladder']">
          <DailyRow />
        </PageLinks>
        <PageLinks :title="t('learn.read')" :pages="['rules', 'advice', 'sample', 'programs']" />
      </div>
      <FirstSteps v-if="!stepsFirst" />
    </div>
  </div>
</template>
