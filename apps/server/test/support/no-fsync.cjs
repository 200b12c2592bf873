// No test cuts the power, so the embedded database waits for the disk no more than their PostgreSQL.
if (!process.env.LOG_SYNCS) {
  process.getBuiltinModule('node:fs').fsyncSync = () => undefined
  process.getBuiltinModule('node:module').syncBuiltinESMExports()
}
