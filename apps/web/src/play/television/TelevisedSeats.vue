<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useSession } from '../../base/api/session.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiName from '../../base/ui/UiName.vue'
import UiQr from '../../base/ui/UiQr.vue'
import { t } from '../../base/words/i18n.ts'
import NobunagaPortrait from '../../board/NobunagaPortrait.vue'
import PlayerPortrait from '../../board/PlayerPortrait.vue'
import { joinAddress, joinPath, useTimeLeft } from '../lobby/code.ts'
import { freeSeats, openSeats, tableName, termsOf } from '../lobby/terms.ts'
import { useCodeInAddress } from './found.ts'

const { view } = defineProps<{ view: View }>()
const session = useSession()
const { found, action } = useCodeInAddress()
const left = useTimeLeft(() => found.value)
const code = computed(() =>
  found.value?.game === view.id && left.value > 0 ? found.value.code : undefined,
)
</script>

<template>
  <div class="room">
    <header class="on-lacquer">
      <NobunagaPortrait class="face" />
      <div>
        <h1 class="truncate">{{ tableName(view) }}</h1>
        <p class="muted">{{ termsOf(view).join(' · ') }}</p>
      </div>
    </header>
    <div class="way-in">
      <p v-if="openSeats(view) === 0">{{ t('invitations.allHeld') }}</p>
      <template v-else-if="code">
        <div>
          <p>{{ t('television.goTo') }}</p>
          <p class="address" translate="no">{{ joinAddress() }}</p>
          <p>{{ t('television.andType') }}</p>
          <p class="code" translate="no" data-code>{{ code }}</p>
        </div>
        <UiQr class="qr" :text="session.link(joinPath(code))" :label="t('television.scan')" />
      </template>
      <div v-else-if="!action.busy" class="stack">
        <p v-if="found ?? action.error">{{ t('television.ranOut') }}</p>
        <p>{{ t('television.noCode') }}</p>
        <UiButton to="/join">{{ t('television.another') }}</UiButton>
      </div>
    </div>
    <ul class="plain-list" aria-live="polite" data-seats>
      <li v-for="({ name }, seat) in view.players" :key="name" class="taken">
        <PlayerPortrait class="likeness" :seat :players="view.players" /><UiName :name />
      </li>
      <li v-for="name in view.held" :key="name" class="muted"><UiName :name /></li>
      <li v-for="n in freeSeats(view)" :key="n" class="muted">{{ t('lobby.seats.free') }}</li>
    </ul>
  </div>
</template>

<style scoped>
.room {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  font-size: max(1rem, 2.4 * var(--unit));
}
header {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0.8em;
  padding: 0.6em 1.6em;
  box-shadow: inset 0 -3px var(--gold);
}
header p {
  font-size: 0.75em;
}
.face {
  font-size: 3em;
}
h1 {
  font-size: 1.5em;
}
.way-in {
  display: flex;
  flex-wrap: wrap;
  place-content: center space-evenly;
  align-items: center;
  gap: 0.5em;
  padding-inline: 1em;
  text-align: center;
}
.address {
  color: var(--accent);
  font-size: 1.6em;
  font-weight: 700;
  overflow-wrap: anywhere;
}
.code {
  font-size: calc(6.6 * var(--unit));
  font-weight: 800;
  letter-spacing: 0.04em;
  line-height: 1.2;
  white-space: nowrap;
}
.way-in .qr {
  width: calc(26 * var(--unit));
}
.stack {
  justify-items: center;
  max-width: 28em;
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(6em, 1fr));
  gap: 0.5em;
  padding: 0 1.6em calc(var(--target) + var(--space-4));
}
li {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.3em;
  min-width: 0;
  padding: 0.6em 0.4em;
  border: 3px dashed var(--line-strong);
  border-radius: var(--radius-lg);
}
.likeness {
  font-size: 1.5em;
}
.taken {
  border: 3px solid var(--gold);
  background: var(--gold-wash);
  font-weight: 700;
}
</style>
