<script setup lang="ts">
import NobunagaPortrait from '../../../board/NobunagaPortrait.vue'
import { t } from '../../../base/words/i18n.ts'
import UiIcon from '../../../base/ui/UiIcon.vue'
import AttackPicture from '../../../play/teaching/pictures/AttackPicture.vue'
import CardRow from '../../../play/teaching/pictures/CardRow.vue'
import PictureFrame from '../../../play/teaching/pictures/PictureFrame.vue'
import { EXAMPLES, PLAN_EXAMPLE } from './examples.ts'
import type { Advice } from './pieces.ts'

defineProps<{ advice: Advice }>()
</script>

<template>
  <figure>
    <PictureFrame>
      <template v-if="advice === 'plan'">
        <CardRow :cards="PLAN_EXAMPLE.plan" aria-hidden="true">
          <NobunagaPortrait class="face" />
        </CardRow>
        <div class="picks" aria-hidden="true">
          <CardRow :cards="[PLAN_EXAMPLE.ignored]"><UiIcon name="close" class="mark" /></CardRow>
          <CardRow :cards="[PLAN_EXAMPLE.heeded]"
            ><UiIcon name="check" class="mark heeded"
          /></CardRow>
        </div>
      </template>
      <template v-else>
        <AttackPicture v-for="(example, way) in EXAMPLES[advice]" :key="way" v-bind="example">
          <span role="img" :aria-label="t(`advice.${way}`)">
            <UiIcon :name="way === 'heeded' ? 'check' : 'close'" class="mark" :class="way" />
          </span>
        </AttackPicture>
      </template>
    </PictureFrame>
    <figcaption class="small muted">{{ t(`advice.${advice}.picture`) }}</figcaption>
  </figure>
</template>

<style scoped>
figcaption {
  margin-top: var(--space-2);
  text-align: center;
}
.face {
  order: -1;
  margin-right: var(--space-2);
  font-size: var(--card);
  box-shadow: 0 0 0 2px var(--black-lacquer);
}
.picks {
  display: flex;
  gap: 9cqw;
}
.mark {
  display: block;
  box-sizing: content-box;
  padding: var(--space-1);
  border-radius: 50%;
  background: var(--lacquer);
  color: var(--on-lacquer);
  font-size: var(--text-md);
}
.heeded {
  background: var(--black-lacquer);
}
</style>
