import { readFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import helmet from '@fastify/helmet'
import files from '@fastify/static'
import { Refusal } from '@nobunaga/protocol'
import { withPreloads, type Opening, type Visit } from '@nobunaga/protocol/preloads'
import { preferredLanguage } from '@nobunaga/words'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { apiPage, type ApiDocument } from './api-page.ts'
import { groupPreviewOf, previewOf, UNSPOILT } from './preview.ts'
import { COOKIE, renewSignInCookie } from '../../people/accounts/guard.ts'
import { findGroup } from '../../people/groups/members.ts'
import { withPreview, type Preview } from '../../base/http/page.ts'
import { readFor } from '../../play/games/secrecy.ts'
import { puzzlePreview } from '../../study/puzzles/preview.ts'
import { viewOf } from '../../table/view.ts'
import type { Services } from './services.ts'

const FRONT: Preview = {
  title: 'Nobunaga',
  description: 'Play the card game NOBUNAGA with friends over days, and study finished games.',
}

const DEAL: Preview = {
  title: 'Today’s deal · NOBUNAGA',
  description: 'One game against bots, with the same cards for everyone. You have one try.',
}

const CHALLENGE: Preview = {
  title: 'Take my seat, with the same cards · NOBUNAGA',
  description: 'Play a finished game again beside bots, and see where you parted from it.',
}

const SELF = ["'self'"]
const NONE = ["'none'"]
const POLICY = {
  defaultSrc: NONE,
  scriptSrc: SELF,
  styleSrc: SELF,
  imgSrc: SELF,
  connectSrc: SELF,
  workerSrc: SELF,
  manifestSrc: SELF,
  formAction: SELF,
  baseUri: NONE,
  frameAncestors: NONE,
}

/** The API's page, and the built web app, whose one page is at any other address that is no file. */
export async function pages(app: FastifyInstance, services: Services, web: URL): Promise<void> {
  const { address, database } = services
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    // Under `no-referrer`, browsers send `Origin: null` with a form.
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: address.url.startsWith('https:') && { includeSubDomains: false },
    crossOriginOpenerPolicy: address.url.startsWith('https:'),
    originAgentCluster: false,
  })
  await app.register(files, { root: fileURLToPath(web), serve: false, preCompressed: true })

  async function preview({ url }: FastifyRequest): Promise<Preview> {
    const [, groupId, invite] = /^\/groups\/([\w-]+)\?invite=([\w-]+)/.exec(url) ?? []
    const group = groupId && (await findGroup(database.db, groupId).catch(() => undefined))
    if (group && group.invite === invite) return groupPreviewOf(group.name)

    if (/^\/deal\b/.test(url)) return DEAL
    if (url.startsWith('/challenge/')) return CHALLENGE
    const puzzle = /^\/puzzles\/(\w+)/.exec(url)?.[1]
    if (puzzle) return puzzlePreview(puzzle) ?? FRONT
    if (/^\/games\/[\w-]+\?watch$/.test(url)) return UNSPOILT
    const id = /^\/games\/([\w-]+)/.exec(url)?.[1]
    const move = /[?&](?:move|before)=(\d{1,4})\b/.exec(url)?.[1]
    // The app itself says what is wrong with a game that cannot be loaded.
    const game = id && (await readFor(services, id, null).catch(() => undefined))
    return game ? previewOf(viewOf(game, null), move ? Number(move) : undefined) : FRONT
  }

  let apiDocs: string | undefined
  app.get('/api-docs', (_, reply) => {
    apiDocs ??= apiPage(app.swagger() as unknown as ApiDocument)
    return asPage(reply).send(apiDocs)
  })

  let page: string | undefined
  let openings: Opening[] | undefined
  app.get<{ Params: { '*': string } }>('/*', async (request, reply) => {
    const path = request.params['*']
    if (/^api(\/|$)/.test(path)) throw new Refusal('not-found', 'The API has no such route.')
    // An asset's name changes with its content.
    if (path.startsWith('assets/')) return reply.sendFile(path, { maxAge: '1y', immutable: true })
    if (/^[\w/-]+\.\w+$/.test(path) && path !== 'index.html') return reply.sendFile(path)

    page ??= await readFile(new URL('index.html', web), 'utf8')
    openings ??= JSON.parse(await readFile(new URL('openings.json', web), 'utf8')) as Opening[]
    const html = withPreview(page, await preview(request), address.url)
    renewSignInCookie(asPage(reply), address)
    // The service worker keeps index.html, and shows it at every address.
    if (path === 'index.html') return reply.send(html)
    reply.header('vary', 'accept-language, cookie')
    return reply.send(withPreloads(html, openings, visitOf(request)))
  })
}

function visitOf({ url, headers, cookies }: FastifyRequest): Visit {
  const [path = ''] = url.split('?')
  const language = preferredLanguage((headers['accept-language'] ?? '').split(/[,; ]/))
  return { path, language, signedOut: !cookies[COOKIE] }
}

function asPage(reply: FastifyReply): FastifyReply {
  return reply.header('cache-control', 'no-cache').type('text/html; charset=utf-8')
}
