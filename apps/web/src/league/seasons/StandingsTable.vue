<script setup lang="ts">
import type { Ranking, Standing } from '@nobunaga/protocol'
import { useSession } from '../../base/api/session.ts'
import { signed } from '../../board/words/names.ts'
import { t } from '../../base/words/i18n.ts'
import { momentText } from '../../base/words/moments.ts'
import UiName from '../../base/ui/UiName.vue'
import NameActions from '../../people/accounts/abuse/NameActions.vue'

type Row = Omit<Standing, 'standIn'> & { standIn?: number; unnamed?: boolean }

defineProps<{ season: { ranking: Ranking; standings: readonly Row[] } }>()
const session = useSession()

function notesOn({ out, awayUntil, standIn = 0 }: Row): string[] {
  return [
    ...(out ? [t('seasons.standings.out')] : []),
    ...(awayUntil ? [t('seasons.standings.away', { when: momentText(awayUntil) })] : []),
    ...(standIn > 0 ? [t('seasons.standings.standIn', { n: standIn })] : []),
  ]
}
</script>

<template>
  <table class="data-table ruled" data-standings>
    <caption class="small muted">
      {{
        t(`seasons.standings.order.${season.ranking}`)
      }}
    </caption>
    <thead class="small muted">
      <tr>
        <th scope="col" class="place">
          <span class="sr-only">{{ t('seasons.standings.place') }}</span>
        </th>
        <th scope="col" class="who">{{ t('seasons.standings.player') }}</th>
        <th scope="col">{{ t('seasons.standings.played') }}</th>
        <th scope="col">{{ t('seasons.standings.wins') }}</th>
        <th scope="col">{{ t('seasons.standings.margin') }}</th>
        <td v-if="session.user" class="actions" />
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="row in season.standings"
        :key="row.user.id"
        :class="{ own: row.user.id === session.user?.id }"
      >
        <td class="place">{{ row.played ? row.place : '' }}</td>
        <th scope="row" class="who">
          <UiName :name="row.user.name" />
          <span v-for="note in notesOn(row)" :key="note" class="note muted">{{ note }}</span>
        </th>
        <td>{{ row.played }}</td>
        <td>{{ row.wins }}</td>
        <td>{{ signed(row.margin) }}</td>
        <td v-if="session.user" class="actions">
          <NameActions v-if="!row.unnamed" :person="row.user" />
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
th,
td {
  padding: var(--space-2) var(--space-1);
  text-align: end;
  vertical-align: baseline;
  white-space: nowrap;
}
.place {
  color: var(--ink-soft);
}
/* Takes what the figures leave, and no more. */
.who {
  width: 100%;
  max-width: 0;
  text-align: start;
}
@media (min-width: 600px) {
  td:not(.place, .actions) {
    min-width: 5rem;
  }
}
.actions {
  padding: 0;
  vertical-align: middle;
}
/* A whole target, part of which lies in the panel's edge. */
.actions > * {
  margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-3)) calc(-1 * var(--space-1))
    calc(-1 * var(--space-1));
}
.own {
  background: var(--gold-wash);
  font-weight: 600;
}
.note {
  display: block;
  font-size: var(--text-xs);
  font-weight: 400;
  white-space: normal;
}
</style>
