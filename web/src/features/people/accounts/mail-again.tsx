import { Mail } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { api } from '../../../lib/api'
import { useAction } from '../../../lib/queries'
import { Button } from '../../../ui/button'
import { Banner, ErrorBanner } from '../../../ui/states'

/** Asks for a new confirmation code or invitation, whichever the address is waiting on. */
export function MailAgain({ email, label, sent }: { email: string; label: string; sent: string }): ReactNode {
  const [isSent, setSent] = useState(false)
  const { run, pending, error } = useAction(async () => {
    setSent(false)
    await api('POST /api/public/sign-in-help', { body: { email } })
    setSent(true)
  })
  return (
    <div className="stack tight">
      <Button icon={Mail} pending={pending} onClick={() => void run()}>
        {label}
      </Button>
      {isSent && <Banner kind="success">{sent}</Banner>}
      <ErrorBanner error={error} failure="Une erreur est survenue lors de l'envoi de l'email." />
    </div>
  )
}
