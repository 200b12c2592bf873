<script setup lang="ts">
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { useFetched } from '../../base/api/fetched.ts'
import { useWaiting } from '../../base/api/waiting.ts'
import { shownCount } from '../../base/ui/title.ts'
import UiIcon from '../../base/ui/UiIcon.vue'
import { t } from '../../base/words/i18n.ts'
import { placeOf, PLACES, type PlaceName } from './places.ts'

const route = useRoute()
// The store keeps the count up to date.
useWaiting()
const chats = useFetched('GET /me/unread', {}, { enabled: () => !route.meta.board, aside: true })

const counts = computed((): Partial<Record<PlaceName, number>> => ({
  play: shownCount.value,
  groups: route.meta.board ? 0 : chats.value?.groups.reduce((sum, one) => sum + one.unread, 0),
}))
</script>

<template>
  <nav :class="route.meta.board ? 'beside-tools' : 'bar'" :aria-label="t('home.places.title')">
    <RouterLink
      v-for="({ to, icon }, name) in PLACES"
      :key="name"
      :to
      :class="{ here: name === placeOf(route.path) }"
      :data-place="name"
    >
      <span class="sign">
        <UiIcon :name="icon" />
        <b v-if="counts[name]" aria-hidden="true">{{ Math.min(counts[name], 99) }}</b>
      </span>
      {{ t(`home.places.${name}`) }}
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex: 1;
  align-self: stretch;
  min-width: var(--target);
  container: places / inline-size;
}
a {
  display: flex;
  flex: 0 1 4rem;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 2px;
  min-width: var(--target);
  color: var(--ink-soft);
  font-size: 0.6875rem;
  font-weight: 600;
  line-height: 1.1;
  text-decoration: none;
  white-space: nowrap;
  outline-offset: -3px;
}
a:hover {
  color: var(--ink);
}
a.here {
  color: var(--gold-ink);
}
.sign {
  position: relative;
  display: flex;
  font-size: var(--text-md);
}
b {
  position: absolute;
  top: -4px;
  left: 65%;
  min-width: 16px;
  padding-inline: 3px;
  border-radius: 8px;
  background: var(--lacquer);
  color: var(--on-lacquer);
  font-size: 0.6875rem;
  line-height: 16px;
  text-align: center;
}
/* Where a page's own tools leave no room for four, the first leads to the others. */
@container places (width < 176px) {
  a:not(:first-child) {
    display: none;
  }
}
@media (max-width: 719px) {
  .bar {
    position: fixed;
    inset: auto 0 0;
    z-index: 15;
    height: var(--foot-height);
    padding-bottom: env(safe-area-inset-bottom);
    background: var(--black-lacquer);
    box-shadow: 0 -1px var(--gold);

    a {
      flex: 1;
      font-size: var(--text-xs);
    }
    .sign {
      font-size: var(--text-lg);
    }
    .here {
      box-shadow: inset 0 3px var(--gold);
    }
  }
}
@media (min-width: 720px) {
  .here {
    box-shadow: inset 0 -5px var(--gold);
  }
  @container places (width >= 480px) {
    a {
      flex: none;
      flex-direction: row;
      gap: var(--space-3);
      padding-inline: var(--space-4);
      font-size: var(--text-md);
    }
  }
}
</style>
