<script setup lang="ts">
import type { Entrant } from '@nobunaga/protocol'
import UiPanel from '../../base/ui/UiPanel.vue'
import { t } from '../../base/words/i18n.ts'
import NameActions from '../../people/accounts/abuse/NameActions.vue'

defineProps<{ title: string; entrants: readonly Entrant[] }>()

function percent(share: number): number {
  return Math.round(100 * share)
}
</script>

<template>
  <UiPanel :title>
    <table class="data-table ruled">
      <thead>
        <tr class="small muted">
          <th scope="col">{{ t('programs.player') }}</th>
          <th scope="col">{{ t('programs.games') }}</th>
          <th scope="col">{{ t('programs.won') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ user, level, rank, games, rate } in entrants" :key="user?.id ?? level">
          <th v-if="level" scope="row" class="muted">
            {{ t('programs.level', { level: t(`lobby.bot.${level}.name`) }) }}
          </th>
          <th v-else scope="row">
            <strong
              >{{ rank ? `${rank}. ` : '' }}<bdi>{{ user?.name }}</bdi></strong
            >
            <NameActions v-if="user" class="actions" :person="user" />
          </th>
          <td>{{ games }}</td>
          <td>
            <strong>{{ percent(rate.value) }}%</strong>
            <div class="small muted">{{ percent(rate.low) }}–{{ percent(rate.high) }}%</div>
          </td>
        </tr>
      </tbody>
    </table>
  </UiPanel>
</template>

<style scoped>
th,
td {
  padding: var(--space-1) 0 var(--space-1) var(--space-4);
  text-align: end;
  white-space: nowrap;
}
.actions {
  vertical-align: middle;
}
th:first-child {
  width: 100%;
  padding-left: 0;
  text-align: start;
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>
