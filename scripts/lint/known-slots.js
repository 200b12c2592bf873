import { readFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'

/** A lint rule. To the type checker every slot exists, and what fills a missing one never shows. */
export const knownSlots = {
  meta: { type: 'problem', messages: { unknown: '{{component}} has no slot "{{slot}}".' } },
  create({ filename, sourceCode, report }) {
    function check(node, { rawName: component }, slot) {
      const path = new RegExp(`\\b(?:import|const) ${component}\\b[^']*'(\\.[^']*\\.vue)'`).exec(
        sourceCode.text,
      )?.[1]
      if (!path) return
      const outlets = readFileSync(resolve(dirname(filename), path), 'utf8').match(/<slot\b[^>]*>/g)
      const names = outlets?.map((tag) => /\sname="([^"]*)"/.exec(tag)?.[1] ?? 'default')
      if (!names?.includes(slot)) report({ node, messageId: 'unknown', data: { component, slot } })
    }

    return (
      sourceCode.parserServices.defineTemplateBodyVisitor?.({
        'VAttribute[directive=true][key.name.name="slot"]'(node) {
          const element = node.parent.parent
          const owner = element.rawName === 'template' ? element.parent : element
          check(node, owner, node.key.argument?.rawName ?? 'default')
        },
        'VElement[rawName=/^[A-Z]/]'(node) {
          const content = node.children.find((child) =>
            child.type === 'VText' ? child.value.trim() : child.rawName !== 'template',
          )
          if (content) check(content, node, 'default')
        },
      }) ?? {}
    )
  },
}
