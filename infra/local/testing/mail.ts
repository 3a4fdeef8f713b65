import type { StoredMail } from '../stand-ins/ses'

/** Where a mail's button leads. */
export function linkIn(mail: StoredMail | undefined): string {
  const href = /href="([^"]+)"/.exec(mail?.body.html ?? '')?.[1]
  if (!href) throw new Error('The mail has no link')
  return href.replace(/&#(\d+);/g, (_, code: string) => String.fromCharCode(Number(code)))
}

/** The code or temporary password that a mail sets apart, or carries in its link. */
export function codeIn(mail: StoredMail | undefined): string {
  const shown = /monospace[^>]*>([^<]+)</.exec(mail?.body.html ?? '')?.[1]
  return shown ?? new URLSearchParams(new URL(linkIn(mail)).hash.slice(1)).get('code') ?? ''
}
