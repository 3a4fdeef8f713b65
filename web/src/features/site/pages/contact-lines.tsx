import { Mail, MapPin, MessageSquare, Phone } from 'lucide-react'
import type { ReactNode } from 'react'
import { useClub } from '../../../lib/queries'
import './contact-lines.css'

/** Where the club plays, and whichever ways to reach it are set. */
export function ContactLines(): ReactNode {
  const { venue, address, phone, messaging, email } = useClub()
  return (
    <address className="contact-lines">
      <p>
        <MapPin aria-hidden />
        <span className="lines">{[venue, address].join('\n').trim()}</span>
      </p>
      {phone && (
        <p>
          <Phone aria-hidden />
          <a href={`tel:${phone.replace(/\(0\)|[^\d+]/g, '')}`}>{phone}</a>
        </p>
      )}
      {messaging && (
        <p>
          <MessageSquare aria-hidden />
          Par message : {messaging}
        </p>
      )}
      {email && (
        <p>
          <Mail aria-hidden />
          <a href={`mailto:${email}`}>{email}</a>
        </p>
      )}
    </address>
  )
}
