import { END_OF_TABLE } from './backup.ts'

const NEWLINE = 10
const END_AFTER_ROW = Buffer.concat([Buffer.of(NEWLINE), END_OF_TABLE])

/** Takes a backup's text apart, holding no more than a chunk and a line of it. */
export class BackupText {
  private readonly chunks: AsyncIterator<Buffer, undefined>
  /** Always begins at the start of a line. */
  private held: Buffer = Buffer.alloc(0)

  constructor(
    text: AsyncIterable<Buffer, undefined>,
    private readonly endsEarly: Error,
  ) {
    this.chunks = text[Symbol.asyncIterator]()
  }

  async line(): Promise<string> {
    while (!this.held.includes(NEWLINE)) await this.readOn()
    return this.take(this.held.indexOf(NEWLINE) + 1).toString()
  }

  /** The next table's rows, in chunks of whole lines. `COPY` doubles a backslash, so none is `\.`. */
  async *rows(): AsyncGenerator<Buffer> {
    while (!this.held.subarray(0, END_OF_TABLE.length).equals(END_OF_TABLE)) {
      const end = this.held.indexOf(END_AFTER_ROW)
      const whole = (end >= 0 ? end : this.held.lastIndexOf(NEWLINE)) + 1
      if (whole > 0) yield this.take(whole)
      else await this.readOn()
    }
    this.take(END_OF_TABLE.length)
  }

  /** Reads to the end, where gzip has its own check. Resolves to whether nothing was left. */
  async isSpent(): Promise<boolean> {
    return this.held.length === 0 && (await this.chunks.next()).done === true
  }

  async close(): Promise<void> {
    await this.chunks.return?.()
  }

  private take(bytes: number): Buffer {
    const taken = this.held.subarray(0, bytes)
    this.held = this.held.subarray(bytes)
    return taken
  }

  private async readOn(): Promise<void> {
    const { value } = await this.chunks.next()
    if (!value) throw this.endsEarly
    this.held = Buffer.concat([this.held, value])
  }
}
