import { join } from 'node:path'
import type { Opening } from '@nobunaga/protocol/preloads'
import { runnerImport, type Plugin, type Rolldown } from 'vite'
import { createRouterMatcher, type RouteRecordRaw } from 'vue-router'
import { COMMON_AREAS } from '../src/base/words/areas.ts'
import { textsIn } from './chunks.ts'

type Chunk = Rolldown.OutputChunk

const ROOT = join(import.meta.dirname, '..')

/** A route's page is known only by the text of its import. */
function sourceOf(page: unknown): string {
  const source = /\/src\/[\w/-]+\.vue/.exec(String(page))?.[0]
  if (!source) throw new Error(`A route's component must import one page: ${String(page)}`)
  return source
}

/** The scripts that these need, the largest first, and then their styles. */
function filesOf(roots: readonly Chunk[], bundle: Rolldown.OutputBundle): string[] {
  const chunks = new Set(roots)
  for (const { imports } of chunks) for (const file of imports) chunks.add(bundle[file] as Chunk)
  const bySize = [...chunks].sort((a, b) => b.code.length - a.code.length)
  const styles = bySize.flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])])
  return [...bySize.map(({ fileName }) => fileName), ...styles].map((file) => `/${file}`)
}

/** The files that hold these areas, by language. */
function textFiles(areas: readonly unknown[], chunks: readonly Chunk[]): Record<string, string[]> {
  const files: Record<string, string[]> = {}
  for (const { moduleIds, fileName } of chunks) {
    const held = moduleIds.map(textsIn).find((texts) => areas.includes(texts?.area))
    if (held) (files[held.language] ??= []).push(`/${fileName}`)
  }
  return files
}

/** Lists what each address needs, in the order to try them, so that its page can preload all of it. */
export const listOpenings: Plugin = {
  name: 'list-openings',
  generateBundle: {
    // After Vite has dropped the chunks that held only styles.
    order: 'post',
    async handler(_, bundle) {
      const { module } = await runnerImport<{ routes: RouteRecordRaw[] }>(
        join(ROOT, 'src/program/app/all-routes.ts'),
        { root: ROOT },
      )
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk')
      const openings = createRouterMatcher(module.routes, {})
        .getRoutes()
        .map(({ re, keys, record: { components, meta } }): Opening => {
          const sources = ['/index.html', ...Object.values(components ?? {}).map(sourceOf)]
          const roots = chunks.filter(({ moduleIds }) =>
            moduleIds.some((id) => sources.some((source) => id.endsWith(source))),
          )
          return {
            pattern: re.source,
            params: keys.map(({ name }) => name),
            files: filesOf(roots, bundle),
            texts: textFiles([COMMON_AREAS, meta.areas].flat(), chunks),
            reads: (meta.reads ?? []) as string[],
          }
        })
      this.emitFile({ type: 'asset', fileName: 'openings.json', source: JSON.stringify(openings) })
    },
  },
}
