import type { MySeason, Season, Standing } from '@nobunaga/protocol'
import { signed } from '../../board/words/names.ts'
import { listOf, t } from '../../base/words/i18n.ts'

export function progressText({ status, endedEarly, gamesEach, games, upcoming }: Season): string {
  const finished = games.filter((game) => game.status === 'finished').length
  const running = games.filter((game) => game.status === 'playing').length
  return [
    t('seasons.gamesEach', { n: gamesEach }),
    t('seasons.finished', { n: finished }),
    ...(status === 'playing' ? [t('seasons.running', { n: running })] : []),
    ...(upcoming.length > 0 ? [t('seasons.toCome', { n: upcoming.length })] : []),
    ...(endedEarly ? [t('seasons.endedEarly')] : []),
  ].join(' · ')
}

/** As in the standings, whoever has not played has no place to show. */
export function ownPlaceText({ number: n, status, players: of, standing }: MySeason): string {
  if (!standing?.played) return t(`seasons.mine.unplaced.${status}`, { n })
  if (status === 'finished' && standing.place === 1) return t('seasons.mine.won', { n })
  return t(`seasons.mine.placed.${status}`, { n, place: standing.place, of })
}

export function championText({ champions }: Season): string {
  if (champions.length === 0) return t('seasons.noChampion')
  const names = listOf(champions.map(({ name }) => name))
  return t(champions.length > 1 ? 'seasons.champions' : 'seasons.champion', { names })
}

/** Plain text, as only members can open the season's page. */
export function summaryText(season: Season, group: string): string {
  const line = ({ place, user: { name }, wins, played, margin }: Standing): string =>
    t('seasons.summary.line', { place, name, wins, played, margin: signed(margin) })
  return [
    t('seasons.summary.title', { group, n: season.number }),
    championText(season),
    ...season.standings.map(line),
  ].join('\n')
}
