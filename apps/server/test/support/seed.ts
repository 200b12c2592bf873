import { channel } from 'node:diagnostics_channel'
import { basename } from 'node:path'
import { beforeEach, expect } from 'vitest'

// Runs before each file, so that a rare deal fails a test every time or never.
const seeds = channel('test.seed')
seeds.publish(basename(expect.getState().testPath!))
beforeEach(({ task }) => seeds.publish(task.fullName))
