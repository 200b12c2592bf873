import type { RouteName, RouteReply, View } from '@nobunaga/protocol'
import { useAction, type Action } from './action.ts'
import { api, type Arguments, type RequestOptions } from './client.ts'
import type { LiveGame } from './game.ts'

type Command = { [Name in RouteName]: RouteReply<Name> extends View ? Name : never }[RouteName]

export interface Commands {
  readonly action: Action
  readonly params: LiveGame['params']
  /** Tells whether the server carried the command out. */
  readonly send: <Name extends Command>(
    name: Name,
    ...input: Arguments<Name, RequestOptions>
  ) => Promise<boolean>
}

/** For buttons that change a game. Each reply is the game's new view. */
export function useCommands({ params, accept }: LiveGame): Commands {
  const action = useAction()
  return {
    action,
    params,
    async send(name, ...input) {
      const view = await action.run(() => api(name, ...input) as Promise<View>)
      if (view) accept(view)
      return view !== undefined
    },
  }
}
