import { expect, test } from 'vitest'
import { invitationAt } from '../../src/base/api/invitation.ts'

test.each([
  ['/games/one?openExternalBrowser=1&invite=x', { to: 'game', id: 'one', invite: 'x' }],
  ['/groups/two?invite=y', { to: 'group', id: 'two', invite: 'y' }],
  ['/join#a7c%20k2m', { code: 'a7c k2m' }],
  ['/games/one', undefined],
  ['/sign-in#secret', undefined],
])('a sign-up at %s brings its invitation, if any', (path, invitation) => {
  expect(invitationAt(new URL(path, 'https://play.example.org'))).toEqual(invitation)
})
