/** What a chat app shows for a link. Plain text: it is escaped where it is written out. */
export interface Preview {
  readonly title: string
  readonly description: string
  /** The path of a wide picture, which takes the place of the icon. */
  readonly picture?: string
}

const ENTITIES: Readonly<Partial<Record<string, string>>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character)
}

/** Puts a preview into the app's page. */
export function withPreview(page: string, preview: Preview, site: string): string {
  const { title, description, picture } = preview
  const image = site + (picture ?? '/apple-touch-icon.png')
  const properties = { title, description, image, site_name: 'Nobunaga', type: 'website' }
  const tags = [
    `<title>${escapeHtml(title)}</title>`,
    `<meta name="description" content="${escapeHtml(description)}" />`,
    ...Object.entries(properties).map(
      ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`,
    ),
    ...(picture ? ['<meta name="twitter:card" content="summary_large_image" />'] : []),
  ]
  // A function, as `$` has a meaning in a replacement string.
  return page.replace(/<title>.*?<\/title>/, () => tags.join('\n    '))
}
