// npm runs this after an install in the checkout, before it packs, and to install from a git URL.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { build, root } from './setup.js'

/**
 * For `npm install --global GIT_URL`, npm first runs an install of its own in a temporary clone.
 * That one inherits `--global`, and leaves a link to the clone where the package is about to be
 * unpacked, so the package would be deleted along with the clone. It also removes the dependencies
 * that were unpacked there, which is why package.json bundles them.
 */
function undoLinkToClone() {
  const { npm_config_global, npm_config_global_prefix, _PACOTE_NO_PREPARE_: inner } = process.env
  const clone = realpathSync(root)
  if (npm_config_global !== 'true' || inner || !basename(clone).startsWith('git-clone')) return
  const lib = process.platform === 'win32' ? '' : 'lib'
  const place = join(npm_config_global_prefix ?? '', lib, 'node_modules/nobunaga')
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink() || realpathSync(place) !== clone)
    return
  unlinkSync(place)
  mkdirSync(place)
}

build()
undoLinkToClone()
