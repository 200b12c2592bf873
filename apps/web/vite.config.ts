import vue from '@vitejs/plugin-vue'
import { createHash } from 'node:crypto'
import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { brotliCompress, gzip } from 'node:zlib'
import { defineConfig, type Plugin } from 'vite'
import { GROUPS } from './bundling/chunks.ts'
import { listOpenings } from './bundling/openings.ts'

/** Writes a .br and a .gz beside each asset, so that the server need not compress anything. */
const precompress: Plugin = {
  name: 'precompress',
  async writeBundle({ dir = 'dist' }) {
    const folder = join(dir, 'assets')
    const files = (await readdir(folder)).filter((file) => /\.(js|css|svg|json)$/.test(file))
    await Promise.all(
      files.map(async (file) => {
        const path = join(folder, file)
        const content = await readFile(path)
        await writeFile(`${path}.br`, await promisify(brotliCompress)(content))
        await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }))
      }),
    )
  },
}

/** The files whose names do not change with their content. */
const UNHASHED = ['index.html', 'icon.svg', 'icon-192.png', 'manifest.webmanifest', 'openings.json']

/** Tells the service worker what to keep, which also makes it a new worker with each release. */
const listRelease: Plugin = {
  name: 'list-release',
  async writeBundle({ dir = 'dist' }, bundle) {
    const assets = Object.keys(bundle).filter((file) => file.startsWith('assets/'))
    const files = assets.map((file) => ({ url: `/${file}`, revision: null as string | null }))
    for (const file of UNHASHED) {
      const content = await readFile(join(dir, file))
      files.push({ url: `/${file}`, revision: createHash('sha256').update(content).digest('hex') })
    }
    const path = join(dir, 'sw.js')
    const worker = await readFile(path, 'utf8')
    await writeFile(path, `const RELEASE_FILES=${JSON.stringify(files)};${worker}`)
  },
}

export default defineConfig({
  plugins: [vue({ features: { optionsAPI: false } }), listOpenings, precompress, listRelease],
  build: {
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
    modulePreload: {
      polyfill: false,
      // Every part would name what is there before any part loads.
      resolveDependencies: (_, files, { hostType }) =>
        hostType === 'html' ? files : files.filter((file) => !/\/(frame|rolldown)-/.test(file)),
    },
    rolldownOptions: {
      input: { index: 'index.html', sw: 'service-worker/main.ts' },
      output: {
        // A browser knows a service worker by its address.
        entryFileNames: ({ name }) => (name === 'sw' ? 'sw.js' : 'assets/[name]-[hash].js'),
        codeSplitting: { groups: GROUPS },
      },
    },
  },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:3000', ws: true } } },
})
