import type { Publicity } from '@nobunaga/protocol'
import { useAction, type Action } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { useFetched, type Fetched } from '../../base/api/fetched.ts'

interface GroupPublicity {
  readonly publicity: Fetched<Publicity>
  readonly action: Action
  /** Sends a request, and shows what it has changed. */
  readonly change: (request: () => Promise<unknown>) => void
  readonly appear: (season: string, shown: boolean) => void
}

export function usePublicity(id: string): GroupPublicity {
  const publicity = useFetched('GET /groups/:id/publicity', { params: { id } }, { aside: true })
  const action = useAction()

  function change(request: () => Promise<unknown>): void {
    void action.run(() => request().then(publicity.refresh))
  }

  function appear(season: string, shown: boolean): void {
    change(() =>
      api('PUT /groups/:id/seasons/:season/appearance', {
        params: { id, season },
        body: { shown },
        retry: true,
      }),
    )
  }

  return { publicity, action, change, appear }
}
