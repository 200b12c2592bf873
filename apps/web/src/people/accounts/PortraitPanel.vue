<script setup lang="ts">
import { PORTRAITS, type Portrait } from '@nobunaga/protocol'
import { computed, ref, useId } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { useFetched } from '../../base/api/fetched.ts'
import { useSession } from '../../base/api/session.ts'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import { t } from '../../base/words/i18n.ts'
import { defaultPortrait } from '../../board/art/casting.ts'
import FaceDrawing from '../../board/art/FaceDrawing.vue'

const session = useSession()
const action = useAction()
const kept = useFetched('GET /me/portrait', {}, { aside: true })
const id = useId()
/** The latest choice, until it is stored or refused. */
const wanted = ref<Portrait>()

const chosen = computed({
  get: () =>
    wanted.value ??
    (kept.value && (kept.value.portrait ?? defaultPortrait(session.user?.name ?? ''))),
  set(portrait) {
    wanted.value = portrait ?? undefined
    if (!action.busy) void action.run(save).then(() => (wanted.value = undefined))
  },
})

/** One request at a time, as arrow keys choose faster than the server answers. */
async function save(): Promise<void> {
  let sent: Portrait | undefined
  while (wanted.value && wanted.value !== sent) {
    sent = wanted.value
    kept.set(await api('PUT /me/portrait', { body: { portrait: sent }, retry: true }))
  }
}
</script>

<template>
  <UiPanel :title="t('account.portrait.title')">
    <div class="faces" role="radiogroup" :aria-label="t('account.portrait.title')">
      <label v-for="face in PORTRAITS" :key="face" :title="t(`account.portrait.${face}`)">
        <input v-model="chosen" type="radio" :name="id" :value="face" />
        <FaceDrawing :face />
        <span class="sr-only">{{ t(`account.portrait.${face}`) }}</span>
      </label>
    </div>
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
  </UiPanel>
</template>

<style scoped>
.faces {
  --ground: var(--seat-0);
  display: grid;
  grid-template-columns: repeat(4, auto);
  justify-content: space-between;
  gap: var(--space-3);
  font-size: 60px;
}
label {
  position: relative;
  display: flex;
}
input {
  position: absolute;
  inset: -6px;
  width: calc(100% + 12px);
  height: calc(100% + 12px);
  min-height: 0;
  margin: 0;
  border: 3px solid transparent;
  border-radius: 50%;
  background: none;
  appearance: none;
  cursor: pointer;
}
input:checked {
  border-color: var(--accent);
}
@media (forced-colors: active) {
  input:not(:checked) {
    border: 0;
  }
}
@media (min-width: 600px) {
  .faces {
    grid-template-columns: repeat(6, auto);
    font-size: 72px;
  }
}
</style>
