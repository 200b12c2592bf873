<script setup lang="ts">
import type { Contact } from '@nobunaga/protocol'
import { computed, ref } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiField from '../../base/ui/UiField.vue'
import UiIcon from '../../base/ui/UiIcon.vue'
import UiName from '../../base/ui/UiName.vue'

/** More than these are found by typing. */
const SHOWN = 6

const { contacts, most } = defineProps<{ contacts: readonly Contact[]; most: number }>()
const chosen = defineModel<string[]>({ required: true })
const search = ref('')

const plain = (text: string): string => text.normalize('NFKC').toLowerCase().trim()
const found = computed(() =>
  contacts.filter(({ name }) => plain(name).includes(plain(search.value))),
)
const shown = computed(() => {
  const first = found.value.slice(0, SHOWN)
  return contacts.filter((one) => first.includes(one) || chosen.value.includes(one.id))
})
</script>

<template>
  <fieldset class="stack" data-people>
    <legend>{{ t('invitations.people') }}</legend>
    <UiField
      v-if="contacts.length > SHOWN"
      v-model="search"
      type="search"
      :label="t('invitations.search')"
      :placeholder="t('invitations.search')"
      hide-label
      @keydown.enter.prevent
    />
    <div>
      <label v-for="{ id, name, games, group } in shown" :key="id">
        <input
          v-model="chosen"
          type="checkbox"
          :value="id"
          :disabled="chosen.length >= most && !chosen.includes(id)"
        />
        <span class="box"><UiIcon name="check" /></span>
        <strong class="truncate"><UiName :name /></strong>
        <span class="small muted truncate">{{
          group ?? t('invitations.together', { n: games })
        }}</span>
      </label>
    </div>
    <p class="small muted" aria-live="polite">
      <template v-if="found.length === 0">{{ t('invitations.notFound') }}</template>
      <template v-else-if="chosen.length >= most && contacts.length > most">
        {{ t('invitations.full') }}
      </template>
      <template v-else-if="found.length > SHOWN">{{ t('invitations.more') }}</template>
      <template v-else>{{ t('invitations.help') }}</template>
    </p>
  </fieldset>
</template>

<style scoped>
fieldset {
  --gap: var(--space-1);
  min-width: 0;
  padding: 0;
  border: 0;
}
legend {
  margin-bottom: var(--space-1);
  padding: 0;
  font-weight: 600;
}
label {
  position: relative;
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: calc(var(--target) + 1px);
  border-bottom: 1px solid var(--line);
}
label:has(:disabled) {
  opacity: 0.5;
}
label > input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  appearance: none;
}
label > input:enabled {
  cursor: pointer;
}
.box {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.5rem;
  height: 1.5rem;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-sm);
  color: var(--surface);
}
:checked + .box {
  background: var(--ink);
}
:not(:checked) + .box > * {
  visibility: hidden;
}
label > .muted {
  flex: none;
  max-width: 45%;
  margin-left: auto;
}
</style>
