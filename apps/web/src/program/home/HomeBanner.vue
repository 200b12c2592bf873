<script setup lang="ts">
import { useSession } from '../../base/api/session.ts'
import TableArt from '../../board/TableArt.vue'
import { useOwnClaims } from '../../play/claims/own.ts'
import { t } from '../../base/words/i18n.ts'

/** Someone who has played before came for their games, and gets the brief one. */
defineProps<{ brief: boolean }>()
const session = useSession()
const claims = useOwnClaims()
</script>

<template>
  <section class="banner on-lacquer" :class="{ brief }">
    <div class="page wide">
      <div class="stack">
        <h1 v-if="brief" class="truncate">
          {{
            t(claims.length > 0 ? 'home.claimant' : 'home.welcome', {
              name: session.user?.name ?? '',
            })
          }}
        </h1>
        <template v-else>
          <h1>{{ t('home.title') }}</h1>
          <p class="muted">{{ t('home.pitch') }}</p>
        </template>
        <slot />
      </div>
      <TableArt v-if="!brief" class="art" />
    </div>
  </section>
</template>

<style scoped>
.banner {
  overflow: hidden;
  border-bottom: 2px solid var(--gold);
}
.page {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  gap: var(--space-4) var(--space-6);
  padding-block: var(--space-5);
}
.brief .page {
  --gap: var(--space-3);
  padding-block: var(--space-4) 0;
}
.brief h1 {
  font-size: var(--text-xl);
  text-wrap: nowrap;
}
@media (max-width: 859px) {
  .art {
    order: -1;
    max-width: min(100%, 40dvh);
    margin-inline: auto;
  }
}
@media (min-width: 860px) {
  .banner:not(.brief) .page {
    grid-template-columns: minmax(0, 30rem) minmax(0, 1fr);
    padding-block: var(--space-6);
  }
}
</style>
