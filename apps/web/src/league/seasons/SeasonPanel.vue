<script setup lang="ts">
import type { Group } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { usePaged } from '../../base/api/paged.ts'
import { useSession } from '../../base/api/session.ts'
import { listOf, t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiConfirm from '../../base/ui/UiConfirm.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiPending from '../../base/ui/UiPending.vue'
import { PasskeyOffer } from '../../people/accounts/passkeys/offer.ts'
import LatestSeason from './LatestSeason.vue'

const { group } = defineProps<{ group: Group }>()
const session = useSession()
const action = useAction()
const params = { id: group.id }
const list = usePaged('GET /groups/:id/seasons', { params })

const seasons = computed(() => list.pages?.flatMap((page) => page.seasons) ?? [])
const latest = computed(() => seasons.value[0])
const running = computed(() => latest.value?.status === 'playing')
const own = computed(() => group.members.find(({ id }) => id === session.user?.id))
const out = computed(() =>
  group.members.filter(({ id }) => list.pages?.[0]?.sittingOut.includes(id)),
)
const sitsOut = computed(() => out.value.some((member) => member === own.value))
const when = computed(() => (running.value ? 'now' : 'next'))

function change(request: () => Promise<unknown>): void {
  void action.run(() => request().then(list.refresh))
}
const takePart = (wanted: boolean): void =>
  change(() => api(wanted ? 'DELETE /groups/:id/sit-out' : 'PUT /groups/:id/sit-out', { params }))
const end = (season: string): void =>
  change(() => api('POST /groups/:id/seasons/:season/end', { params: { ...params, season } }))
</script>

<template>
  <UiPanel
    :title="latest ? t('seasons.name', { n: latest.number }) : t('seasons.title')"
    data-season
  >
    <template v-if="latest" #actions>
      <UiButton :to="`/groups/${group.id}/seasons/${latest.id}`" variant="quiet" icon="list">
        {{ t('seasons.games') }}
      </UiButton>
    </template>
    <template v-if="list.pages">
      <LatestSeason v-if="latest" :id="latest.id" :key="latest.id" :group />
      <p v-else>{{ t(own?.role === 'admin' ? 'seasons.about' : 'seasons.aboutForMembers') }}</p>
      <p v-if="out.length > 0" class="small muted">
        {{ t(`seasons.sittingOut.${when}`, { names: listOf(out.map(({ name }) => name)) }) }}
      </p>
      <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
      <PasskeyOffer v-if="group.members.length > 1" />
      <div class="row">
        <UiButton
          v-if="own?.role === 'admin' && !running"
          :to="`/groups/${group.id}/seasons/new`"
          variant="primary"
          icon="flag"
        >
          {{ t('seasons.start') }}
        </UiButton>
        <UiConfirm
          v-if="running && !sitsOut"
          :title="t('seasons.sitOut.now')"
          :text="t('seasons.sitOut.sure')"
          :held="action.busy"
          @confirm="takePart(false)"
        />
        <UiButton v-else :held="action.busy" @click="takePart(sitsOut)">
          {{ t(sitsOut ? `seasons.takePart.${when}` : 'seasons.sitOut.next') }}
        </UiButton>
        <UiConfirm
          v-if="own?.role === 'admin' && latest && running"
          :title="t('seasons.end.title')"
          :text="t('seasons.end.sure')"
          :held="action.busy"
          @confirm="end(latest.id)"
        />
      </div>
      <nav v-if="seasons.length > 1" class="row" :aria-label="t('seasons.earlier')">
        <span class="small muted">{{ t('seasons.earlier') }}</span>
        <UiButton
          v-for="{ id, number } in seasons.slice(1)"
          :key="id"
          :to="`/groups/${group.id}/seasons/${id}`"
          variant="quiet"
        >
          {{ t('seasons.name', { n: number }) }}
        </UiButton>
        <UiButton v-if="list.hasMore" variant="quiet" :busy="list.busy" @click="list.showMore">
          {{ t('seasons.older') }}
        </UiButton>
      </nav>
    </template>
    <UiPending v-else :error="list.error" @retry="list.retry" />
  </UiPanel>
</template>
