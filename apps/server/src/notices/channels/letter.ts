import type { NoticeLanguage } from '@nobunaga/protocol'
import { wordsIn } from '@nobunaga/words/all'
import { escapeHtml } from '../../base/http/page.ts'
import type { Mail } from '../outbound/smtp.ts'

export interface Letter {
  readonly language: NoticeLanguage
  readonly title: string
  readonly lines: readonly string[]
  readonly button: string
  readonly link: string
  readonly footnote: string
  /** The page for people, and the route for a mail program's own button. */
  readonly unsubscribe?: { readonly page: string; readonly oneClick: string }
}

export function mailOf(to: string, letter: Letter): Mail {
  const { language, title, lines, button, link, footnote, unsubscribe } = letter
  const { t } = wordsIn(language)
  const paragraphs = [lines.join('\n'), `${button}:\n${link}`, footnote]
  if (unsubscribe) paragraphs.push(`${t('messages.mail.unsubscribe')}:\n${unsubscribe.page}`)
  return {
    to,
    subject: title,
    text: `${paragraphs.filter(Boolean).join('\n\n')}\n`,
    html: htmlOf(letter),
    headers: {
      'Auto-Submitted': 'auto-generated',
      ...(unsubscribe && {
        // Some mail programs miss an address that is folded onto a line of its own.
        'List-Unsubscribe': { prepared: true, value: `<${unsubscribe.oneClick}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
  }
}

/** Mail programs take only inline styles. */
function htmlOf({ language, title, lines, button, link, footnote, unsubscribe }: Letter): string {
  const { t } = wordsIn(language)
  const anchor = (href: string, text: string, style: string): string =>
    `<a href="${escapeHtml(href)}" style="${style}">${escapeHtml(text)}</a>`
  const stop =
    unsubscribe && anchor(unsubscribe.page, t('messages.mail.unsubscribe'), 'color:inherit')
  const buttonStyle =
    'display:inline-block;padding:12px 24px;border-radius:6px;background:#a82a1c;color:#fff;font-weight:bold;text-decoration:none'
  return `<!doctype html>
<html lang="${language}">
<head><meta name="viewport" content="width=device-width"><title>${escapeHtml(title)}</title></head>
<body style="margin:0;padding:16px;background:#f4ecdb;color:#211b16;font:16px/1.5 system-ui,sans-serif">
<div style="max-width:520px;margin:auto;padding:24px;border-top:4px solid #b8912f;background:#fffaf0">
<h1 style="margin:0;font:bold 20px/1.3 Georgia,serif">${escapeHtml(title)}</h1>
<p>${lines.map(escapeHtml).join('<br>')}</p>
<p>${anchor(link, button, buttonStyle)}</p>
<p style="margin:0;font-size:13px;color:#62574a">${escapeHtml(footnote)} ${stop ?? ''}</p>
</div>
</body>
</html>
`
}
