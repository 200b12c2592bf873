<script setup lang="ts">
import { FACTIONS, points, type Cards } from '@nobunaga/engine'
import { computed } from 'vue'
import LeaderCard from '../../board/LeaderCard.vue'
import { t } from '../../base/words/i18n.ts'
import UiIcon from '../../base/ui/UiIcon.vue'
import { useCardTable } from '../../play/teaching/card-table.ts'
import type { Chapter } from './chapters.ts'
import AttackPicture from '../../play/teaching/pictures/AttackPicture.vue'
import CardRow from '../../play/teaching/pictures/CardRow.vue'
import GeneralPortrait from '../../play/teaching/pictures/GeneralPortrait.vue'
import PictureFrame from '../../play/teaching/pictures/PictureFrame.vue'
import RoundPicture from '../../play/teaching/pictures/RoundPicture.vue'

const { chapter } = defineProps<{ chapter: Chapter }>()
const PICTURED = ['cards', 'opening', 'preparation', 'battle', 'leader'] as const
const PILES: readonly Cards[] = [['ashikaga'], ['ashikaga', 'ashikaga']]
const SCORED = [true, true, false]
const table = useCardTable()
const pictured = computed(() => PICTURED.find((one) => one === chapter))
</script>

<template>
  <figure v-if="pictured">
    <PictureFrame>
      <div v-if="chapter === 'cards'" class="apart" aria-hidden="true">
        <CardRow v-for="pile in PILES" :key="pile.length" :cards="pile">{{
          `= ${points(table, pile)}`
        }}</CardRow>
      </div>
      <div v-else-if="chapter === 'opening'" class="apart" aria-hidden="true">
        <CardRow v-for="n in 3" :key="n" class="column" :cards="FACTIONS.slice(2 * n - 2, 2 * n)" />
      </div>
      <RoundPicture v-else-if="chapter === 'preparation'" />
      <AttackPicture v-else-if="chapter === 'battle'" :hands="[2, 3, 1]" :plan="2" :leader="1" />
      <div v-else class="passing" aria-hidden="true">
        <template v-for="(scored, seat) in SCORED" :key="seat">
          <UiIcon v-if="seat > 0" name="right" />
          <b class="general"
            ><GeneralPortrait class="face" :seat />{{ scored ? `+${table.mori.first}` : '–' }}</b
          >
        </template>
        <LeaderCard />
      </div>
    </PictureFrame>
    <figcaption class="small muted">
      {{ t(`rules.${pictured}.picture`, { ...table.ashikaga }) }}
    </figcaption>
  </figure>
</template>

<style scoped>
figcaption {
  margin-top: var(--space-2);
  text-align: center;
}
.apart {
  display: flex;
  gap: 7cqw;
}
.column {
  flex-direction: column;
}
.passing {
  display: flex;
  align-items: center;
  gap: 2.5cqw;
}
.general {
  display: grid;
  justify-items: center;
}
.face {
  font-size: var(--card);
}
</style>
