import { expect, onTestFinished, test } from 'vitest'
import { openEmbedded } from '../../../src/base/db/embedded.ts'
import { DatabaseAway } from '../../../src/base/db/errors.ts'
import { refusal } from '../../support/opening.ts'
import { mountSmallDisk } from '../../support/small-disk.ts'
import { freshDataDir } from '../../support/template.ts'

test('a read-only disk is named as the cause', async () => {
  const disk = mountSmallDisk(160)
  onTestFinished(disk.remove)
  const DATA_DIR = await freshDataDir(disk.path)
  disk.protect()
  expect(await refusal({ DATA_DIR })).toMatch(/is on a read-only disk\. Mount it writable, or set/)
})

test('a panic over a full log acknowledges nothing, and the database recovers by itself', async () => {
  const disk = mountSmallDisk(160)
  onTestFinished(disk.remove)
  const { query, close } = await openEmbedded(await freshDataDir(disk.path))
  onTestFinished(close)
  await query('create table kept as select 1 as n')

  disk.fill()
  // The next commit needs a new log file.
  await query('select pg_switch_wal()')
  await expect(query('insert into kept values (2)')).rejects.toThrow(/pg_wal.*No space left/)
  await expect(query('select 1')).rejects.toThrow(DatabaseAway)

  disk.free()
  await query('insert into kept values (3)')
  expect(await query('select n from kept order by n')).toEqual([{ n: 1 }, { n: 3 }])
})
