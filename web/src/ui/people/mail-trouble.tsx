import { MailWarning } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { TroubledAddress } from '#shared/people/accounts/preferences'
import { formatDate } from '#shared/platform/format'
import { MAIL_TROUBLE_LABELS, type MailTroubleKind } from '#shared/platform/mail-topics'
import { useWrite } from '../../lib/queries'
import { Confirm } from '../dialog'
import { Badge, toast } from '../states'
import './mail-trouble.css'

const ADVICE: Record<MailTroubleKind, string> = {
  bounce:
    "sa messagerie a rejeté un email du club. Corrigez l'adresse, ou reprenez les envois si elle fonctionne de nouveau.",
  complaint:
    "un email du club y a été signalé comme indésirable. Ne reprenez les envois qu'à la demande de la personne.",
}

/** A marked address, for admins: it opens the reason, and the way to lift the mark. */
export function MailTroubleButton({ trouble }: { trouble: TroubledAddress }): ReactNode {
  const { id, kind, email, at } = trouble
  const [open, setOpen] = useState(false)
  const clear = useWrite('DELETE /api/mail-troubles/{id}')
  const label = MAIL_TROUBLE_LABELS[kind]
  return (
    <>
      <button type="button" className="mail-trouble" aria-label={`${label} : ${email}`} onClick={() => setOpen(true)}>
        <Badge tone="red" icon={MailWarning}>
          {label}
        </Badge>
      </button>
      {open && (
        <Confirm
          title={label}
          kind="primary"
          action="Reprendre les envois"
          failure="Les envois n'ont pas pu reprendre."
          onClose={() => setOpen(false)}
          onConfirm={async () => {
            await clear({ params: { id } })
            toast('Les envois reprennent')
            setOpen(false)
          }}
        >
          <p className="lines">
            <strong>{email}</strong> : le {formatDate(at)}, {ADVICE[kind]}
          </p>
          <p className="muted">Depuis, cette adresse ne reçoit plus ni annonce, ni rappel, ni email d'équipe.</p>
        </Confirm>
      )}
    </>
  )
}
