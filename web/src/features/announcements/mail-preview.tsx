import type { ReactNode } from 'react'
import { paragraphsOf } from '#shared/announcements'
import { MAIL_TOPIC_LABELS } from '#shared/mail-topics'
import { useClub } from '../../lib/club'

interface MailPreviewProps {
  subject: string
  text: string
  audience: { kind: string }
}

/** Laid out like the mail, whose own inline styles the site's policy would refuse. */
export function MailPreview({ subject, text, audience }: MailPreviewProps): ReactNode {
  const { name } = useClub()
  return (
    <div className="stack tight">
      <p className="lines">
        <span className="muted">Objet : </span>
        {subject.trim() || '…'} – {name}
      </p>
      <div className="mail-preview">
        <p className="mail-preview-club">{name}</p>
        <div className="stack">
          {paragraphsOf(text).map((paragraph, index) => (
            <p key={index} className="lines">
              {paragraph}
            </p>
          ))}
          {!text.trim() && <p className="muted">Votre message apparaîtra ici.</p>}
          {audience.kind === 'event' && <p className="mail-preview-action">Voir l'événement</p>}
          <p className="mail-preview-footer small">Ne plus recevoir les emails « {MAIL_TOPIC_LABELS.announcements} »</p>
        </div>
      </div>
    </div>
  )
}
