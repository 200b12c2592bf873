<script setup lang="ts">
import { t } from '../base/words/i18n.ts'
import CardFace from './art/CardFace.vue'
</script>

<template>
  <CardFace
    class="leader-card"
    emblem="leader"
    :name="t('board.leader')"
    :short="t('board.leader')"
    :label="t('board.leaderCard')"
  />
</template>

<style>
.card-face.leader-card {
  --field: var(--gold-leaf);
  --on-field: var(--black-lacquer);
  background: var(--black-lacquer);

  .crest {
    font-size: 3.9em;
  }
  .card-name {
    font-size: max(1em, var(--text-min));
  }
}
</style>
