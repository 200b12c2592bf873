<script setup lang="ts">
import type { Season, Standing } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useSession } from '../../base/api/session.ts'
import { listOf, t } from '../../base/words/i18n.ts'
import { momentText } from '../../base/words/moments.ts'

/** What comes next for the viewer. */
const { season } = defineProps<{ season: Season }>()
const session = useSession()

const dealt = computed(() =>
  season.games.filter(({ players }) => players.some(({ id }) => id === session.user?.id)),
)
const running = computed(() => dealt.value.some(({ status }) => status === 'playing'))

const next = computed(() => {
  const { standings, upcoming, gamesEach } = season
  const own = standings.find(({ user }) => user.id === session.user?.id)
  if (!own || own.out) return undefined
  if (dealt.value.length >= gamesEach) return running.value ? undefined : t('seasons.own.done')
  if (own.awayUntil) return t('seasons.own.away', { when: momentText(own.awayUntil) })
  const table = upcoming.find((players) => players.includes(own.user.id))
  const namesOf = (fits: (row: Standing) => unknown): string =>
    listOf(standings.filter((row) => row !== own && fits(row)).map(({ user }) => user.name))
  if (table) return t('seasons.own.next', { names: namesOf(({ user }) => table.includes(user.id)) })
  const names = namesOf(({ awayUntil }) => awayUntil)
  return names ? t('seasons.own.kept', { names }) : t('seasons.own.noOpponent')
})
</script>

<template>
  <p v-if="next" data-next>{{ next }}</p>
</template>
