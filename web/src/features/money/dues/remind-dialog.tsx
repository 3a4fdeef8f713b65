import { Send } from 'lucide-react'
import type { ReactNode } from 'react'
import { plural } from '#shared/platform/format'
import { useAction, useRead, useWrite } from '../../../lib/queries'
import { Button } from '../../../ui/button'
import { Dialog } from '../../../ui/dialog'
import { ReachSummary } from '../../../ui/reach-summary'
import { ErrorBanner, Loaded, Skeleton, toast } from '../../../ui/states'

export function RemindDialog({ dueIds, onClose }: { dueIds: string[]; onClose: () => void }): ReactNode {
  const body = { dueIds }
  const preview = useRead('POST /api/dues/reminders/preview', { body })
  const remind = useWrite('POST /api/dues/reminders')
  const { run, pending, error } = useAction(async () => {
    const { mailCount } = await remind({ body })
    toast(`Relance en cours d'envoi : ${plural(mailCount, 'email')}`)
    onClose()
  })
  return (
    <Dialog title={`Relancer : ${plural(dueIds.length, 'somme due', 'sommes dues')}`} onClose={onClose}>
      <p className="muted">
        Chaque famille ou client concerné reçoit un seul email, avec tout ce qu'il lui reste à régler.
      </p>
      <Loaded
        query={preview}
        failure="Une erreur est survenue lors du décompte des destinataires"
        skeleton={<Skeleton count={1} height="3rem" />}
      >
        {(reach) => <ReachSummary {...reach} />}
      </Loaded>
      <ErrorBanner error={error} failure="Une erreur est survenue lors de l'envoi de la relance" />
      <div className="actions">
        <Button onClick={onClose}>Annuler</Button>
        <Button
          kind="primary"
          icon={Send}
          pending={pending}
          disabled={!pending && !preview.data?.mailCount}
          onClick={() => void run()}
        >
          Envoyer
        </Button>
      </div>
    </Dialog>
  )
}
