import { existsSync, readFileSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { parse } from 'dotenv'
import { BadSetting } from '../../base/settings.ts'

const FILE = '.env'

/** This process's variables, after adding those of `.env` in the current folder that it lacks. */
export function environment(): NodeJS.ProcessEnv {
  // A folder of that name is Python's.
  if (!existsSync(FILE) || statSync(FILE).isDirectory()) return process.env
  try {
    // Windows PowerShell writes UTF-16. Node.js 20's own parser loses the line after one of spaces.
    const variables = parse(legacyHookDecode(readFileSync(FILE)))
    for (const [name, value] of Object.entries(variables)) process.env[name] ??= value
    return process.env
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    throw new BadSetting(
      `${resolve(FILE)} cannot be read (${code}). Run this as its owner, or from another folder.`,
    )
  }
}
