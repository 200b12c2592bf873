import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Rolldown } from 'tsdown'

/** Writes `licenses.md` beside the bundle, with the terms of every package that is inside it. */
export const licences: Rolldown.Plugin = {
  name: 'licences',
  generateBundle(_, bundle) {
    const folders = Object.values(bundle)
      .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
      .flatMap((id) => /^[^\0]*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? [])
    const notices = [...new Set([...new Set(folders)].map(noticeOf))].sort()
    const source = ['# Licenses\n\nThis program bundles these packages.', ...notices].join('\n\n')
    this.emitFile({ type: 'asset', fileName: 'licenses.md', source })
  },
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim()
  const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^((un)?licen[cs]e|copying|notice)/i.test(file.name))
    .map((file) => read(file.name))
  const source = `Source: https://www.npmjs.com/package/${name}/v/${version}`
  return [`## ${name} - ${version} (${license})`, source, ...texts].join('\n\n')
}
