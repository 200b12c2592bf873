// Preloaded into a server, it sets the clock HOURS_LATER ahead, for its embedded database too.
import { ServerResponse } from 'node:http'

const now = Date.now
Date.now = () => now() + Number(process.env.HOURS_LATER) * 3_600_000

const { writeHead } = ServerResponse.prototype
ServerResponse.prototype.writeHead = function (...args) {
  this.setHeader('date', new Date(Date.now()).toUTCString())
  return writeHead.apply(this, args)
}
