import { computed, inject, provide, type ComputedRef, type InjectionKey } from 'vue'
import { useChat, type LiveChat } from '../../../play/chat/chat.ts'
import type { Room } from '../study/room.ts'
import { threadsOf, type Thread } from './comments.ts'
import { useTogether, type Together } from './together.ts'

/** What the room shares with other people: their comments, and their company. */
export interface Shared {
  readonly chat: LiveChat
  readonly threads: ComputedRef<ReadonlyMap<string, Thread>>
  readonly together: Together
}

const SHARED: InjectionKey<Shared> = Symbol('shared')

export function provideShared(room: Room): Shared {
  const chat = useChat(() => room.view)
  const threads = computed(() => threadsOf(room.study.played, chat.messages ?? []))
  const shared = { chat, threads, together: useTogether(room) }
  provide(SHARED, shared)
  return shared
}

export function useShared(): Shared {
  return inject(SHARED) as Shared
}
