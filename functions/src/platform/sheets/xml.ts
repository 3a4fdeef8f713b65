import sax from 'sax'

export type Attributes = Record<string, string | undefined>

interface Visitor {
  open: (name: string, attributes: Attributes) => void
  close?: (name: string) => void
  text?: (text: string) => void
}

const local = (name: string): string => name.slice(name.indexOf(':') + 1)

/** Names come without their prefix, which each program chooses. It throws on XML that is cut short or ill-formed. */
export function walkXml(xml: string, { open, close, text }: Visitor): void {
  const parser = sax.parser(true)
  parser.onerror = (error) => {
    throw error
  }
  parser.onopentag = ({ name, attributes }) => {
    const pairs = Object.entries(attributes as Record<string, string>)
    open(local(name), Object.fromEntries(pairs.map(([key, value]) => [local(key), value])))
  }
  parser.onclosetag = (name) => close?.(local(name))
  parser.ontext = (words) => text?.(words)
  parser.write(xml).close()
}

export function elementsOf(xml: string | undefined, wanted: string): Attributes[] {
  const found: Attributes[] = []
  walkXml(xml ?? '', { open: (name, attributes) => name === wanted && found.push(attributes) })
  return found
}
