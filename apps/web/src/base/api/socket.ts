import { applyPatch, type ClientMessage, type ServerMessage, type View } from '@nobunaga/protocol'
import { useEventListener } from '@vueuse/core'
import { computed, onScopeDispose, ref, watch } from 'vue'
import { pathOf } from './client.ts'
import { ReconnectingSocket, type SocketEvents } from './reconnecting-socket.ts'
import { useSession } from './session.ts'
import { heardFromServer, onDoubt, silent } from './silence.ts'
import { refetchAll, refetchTopic } from './stale.ts'

type Push = Extract<ServerMessage, { type: 'game' }>
type Listener = Pick<SocketEvents, 'opened' | 'heard'>

const listeners = new Set<Listener>()
const watchers = new Set<{ game: string; hear: (push: Push) => void }>()
/** The last view pushed of each watched game, to which the next patch applies. */
const pushed = new Map<string, View>()
const state = ref<'connecting' | 'online' | 'offline'>('connecting')
let followsLobby = false
let socket: ReconnectingSocket | undefined

export const connection = computed(() => (silent.value ? 'offline' : state.value))

/** Opens the page's one socket, and keeps it signed in as whoever the page is. */
export function connect(): void {
  const session = useSession()
  const url = location.origin.replace(/^http/, 'ws') + pathOf('GET /socket')
  const own = (socket = new ReconnectingSocket(url, {
    opened() {
      heardFromServer()
      state.value = 'online'
      for (const { game } of watchers)
        own.send({ type: 'watch', game, since: 0, patches: true, candidates: false })
      if (followsLobby) own.send({ type: 'follow', topic: 'lobby' })
      for (const listener of listeners) listener.opened()
      own.send({ type: 'ping' })
      refetchAll()
    },
    heard,
    lost: () => (state.value = 'offline'),
    signedOut: () => refetchTopic('me'),
  }))
  own.open()
  onDoubt(() => own.probe())
  watch(
    () => session.changes,
    () => own.open(),
    { flush: 'sync' },
  )
  useEventListener('online', () => own.wake())
  useEventListener('offline', () => own.lose())
  useEventListener(document, 'visibilitychange', () => document.hidden || own.wake())
}

function heard(message: ServerMessage): void {
  heardFromServer()
  for (const listener of listeners) listener.heard(message)
  if (message.type === 'changed') refetchTopic(message.topic, message.game ?? message.group)
  else if (message.type === 'patch') {
    const before = pushed.get(message.game)
    const { patch, own = {}, added } = message
    if (before) heard({ type: 'game', view: applyPatch(applyPatch(before, patch), own), added })
  } else if (message.type === 'game') {
    for (const { game, hear } of watchers) {
      if (game !== message.view.id) continue
      pushed.set(game, message.view)
      hear(message)
    }
  }
}

/** Hears a game's pushes for as long as the calling scope lives. The first holds the whole log. */
export function watchGame(game: string, hear: (push: Push) => void): void {
  const watcher = { game, hear }
  if ([...watchers].some((other) => other.game === game)) socket?.send({ type: 'unwatch', game })
  watchers.add(watcher)
  socket?.send({ type: 'watch', game, since: 0, patches: true, candidates: false })
  onScopeDispose(() => {
    watchers.delete(watcher)
    if ([...watchers].some((other) => other.game === game)) return
    pushed.delete(game)
    socket?.send({ type: 'unwatch', game })
  })
}

/** Hears the socket for as long as the calling scope lives. */
export function listen(listener: Listener): void {
  listeners.add(listener)
  onScopeDispose(() => listeners.delete(listener))
}

export function send(message: ClientMessage): void {
  socket?.send(message)
}

/** The lobby's topic comes only to those who ask, here for as long as the calling scope lives. */
export function followLobby(): void {
  followsLobby = true
  socket?.send({ type: 'follow', topic: 'lobby' })
  onScopeDispose(() => {
    followsLobby = false
    socket?.send({ type: 'unfollow', topic: 'lobby' })
  })
}
