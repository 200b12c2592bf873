import { testTwoServers } from '../../support/pair.ts'
import { freshDatabase } from '../../support/server.ts'

testTwoServers(freshDatabase)
