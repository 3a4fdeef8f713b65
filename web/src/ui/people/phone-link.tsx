import type { ReactNode } from 'react'

export const telOf = (phone: string): string => `tel:${phone.replace(/\(0\)|[^\d+]/g, '')}`

export function PhoneLink({ phone }: { phone: string }): ReactNode {
  return <a href={telOf(phone)}>{phone}</a>
}
