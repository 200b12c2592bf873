<script setup lang="ts">
import { moveKey, sameMove } from '@nobunaga/engine'
import { computed } from 'vue'
import { useFetched } from '../../../base/api/fetched.ts'
import { t } from '../../../base/words/i18n.ts'
import { moveLabel } from '../../../board/words/names.ts'
import { signed } from '../../deals/words.ts'
import { useRoom } from '../study/room.ts'

const room = useRoom()
const { study } = room
const tally = useFetched('GET /games/:id/others', { params: { id: room.view.id } }, { aside: true })

const rows = computed(() => {
  if (!study.isReal(study.move)) return undefined
  const position = study.played[study.move - 1]?.position
  const played = study.played[study.move]?.move
  const choice = tally.value?.choices.find(({ number }) => number === study.move)
  return choice?.others.map(({ move, players, margin, ahead }) => ({
    key: moveKey(move),
    label: moveLabel(move, position),
    isPlayed: !!played && sameMove(played, move),
    players,
    margin: signed(Number(margin.toFixed(1))),
    ahead,
  }))
})
</script>

<template>
  <p v-if="rows?.length === 0" class="small muted" data-others>{{ t('parted.others.none') }}</p>
  <table v-else-if="rows" class="data-table ruled small" data-others>
    <thead class="muted">
      <tr>
        <th scope="col">{{ t('parted.others.title', { n: study.move }) }}</th>
        <th scope="col">{{ t('parted.others.players') }}</th>
        <th scope="col">{{ t('parted.others.ahead') }}</th>
        <th scope="col">{{ t('parted.others.margin') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in rows" :key="row.key" :class="{ played: row.isPlayed }">
        <th scope="row">
          {{ row.label }}
          <b v-if="row.isPlayed">{{ t('room.tags.played') }}</b>
        </th>
        <td>{{ row.players }}</td>
        <td>{{ row.ahead }}</td>
        <td>{{ row.margin }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  line-height: 1.3;
}
th,
td {
  padding: var(--space-1);
  text-align: end;
}
th:first-child {
  width: 40%;
  text-align: start;
}
thead,
b {
  font-size: var(--text-xs);
}
.played {
  background: var(--gold-wash);
}
</style>
