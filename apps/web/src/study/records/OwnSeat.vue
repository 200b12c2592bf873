<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { refAutoReset } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { useSession } from '../../base/api/session.ts'
import { refetchTopic } from '../../base/api/stale.ts'
import { DOUBLE_TAP_MS } from '../../board/pace.ts'
import ShareButton from '../../play/lobby/ShareButton.vue'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiCopy from '../../base/ui/UiCopy.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiQr from '../../base/ui/UiQr.vue'

/** `linked` is the invite that the page was opened with. */
const { view, linked } = defineProps<{ view: View; linked?: string }>()
const session = useSession()
const action = useAction()
const route = useRoute()
const invite = computed(() => view.seatInvite ?? linked)
const link = computed(() => session.link(`${route.path}?invite=${view.seatInvite}`))
const free = computed(() => [...view.players.entries()].filter(([, { guest }]) => guest))
const params = { id: view.id }
const qr = ref(false)
/** Taking a seat and giving it back trade places, so neither takes the end of a double tap. */
const justTapped = refAutoReset(false, DOUBLE_TAP_MS)
watch(
  () => view.you,
  () => (justTapped.value = true),
)

async function take(seat: number, name: string): Promise<void> {
  if (!session.named) await session.takeName(name)
  await api('PUT /games/:id/my-seat', { params, body: { seat, invite: invite.value }, retry: true })
  refetchTopic('me', view.id)
}

async function giveBack(): Promise<void> {
  await api('DELETE /games/:id/my-seat', { params, retry: true })
  refetchTopic('me', view.id)
}
</script>

<template>
  <UiPanel v-if="invite" data-own-seat>
    <template v-if="view.you !== null">
      <p role="status">
        {{ t('records.seat.yours', { name: view.players[view.you]?.name ?? '' }) }}
      </p>
    </template>
    <template v-else-if="free.length > 0">
      <p>{{ t('records.seat.ask') }}</p>
      <div class="row small">
        <UiButton
          v-for="[seat, { name }] in free"
          :key="seat"
          :held="action.busy || justTapped || session.state === 'loading'"
          @click="action.run(() => take(seat, name))"
        >
          {{ t('records.seat.take', { name }) }}
        </UiButton>
      </div>
    </template>
    <p v-else>{{ t('records.seat.none') }}</p>
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
    <div v-if="view.seatInvite" class="row small">
      <template v-if="free.length > 0">
        <UiCopy :text="link" :label="t('records.seat.link')" :data-link="link" />
        <ShareButton :text="t('records.seat.message')" :url="link" />
        <UiButton :aria-expanded="qr" @click="qr = !qr">{{ t('lobby.share.qr') }}</UiButton>
      </template>
      <UiButton
        v-if="view.you !== null"
        variant="quiet"
        :held="action.busy || justTapped"
        @click="action.run(giveBack)"
      >
        {{ t('records.seat.giveBack') }}
      </UiButton>
    </div>
    <UiQr v-if="qr && free.length > 0" :text="link" :label="t('lobby.share.qr')" />
  </UiPanel>
</template>
