import type { View } from '@nobunaga/protocol'
import { useAction, type Action } from './action.ts'
import { api } from './client.ts'
import type { LiveGame } from './game.ts'

export interface Commands {
  readonly action: Action
  /** `path` is below the game's own. Tells whether the server carried the command out. */
  readonly send: (method: 'post' | 'delete', path: string, body?: unknown) => Promise<boolean>
}

/** For buttons that change a game. Each reply is the game's new view. */
export function useCommands(game: LiveGame): Commands {
  const action = useAction()
  return {
    action,
    async send(method, path, body) {
      const view = await action.run(() => api[method]<View>(game.path + path, body))
      if (view) game.accept(view)
      return view !== undefined
    },
  }
}
