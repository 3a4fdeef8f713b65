import { Undo2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { formatList, plural } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { seasonName } from '#shared/platform/season'
import type { EnrolmentResult } from '#shared/season/imports/enrolments'
import { useHolds } from '../../../lib/me'
import { useWrite } from '../../../lib/queries'
import { Button } from '../../../ui/button'
import { Confirm } from '../../../ui/dialog'
import { Banner } from '../../../ui/states'

export function EnrolledStatus({ id, enrolled }: { id: string; enrolled: EnrolmentResult }): ReactNode {
  const { season, count, paidCents, missedLines, undone } = enrolled
  const undo = useWrite('POST /api/imports/{id}/undo')
  const mayUndo = useHolds('treasurer')
  const [isAsking, setAsking] = useState(false)
  if (undone)
    return (
      <p>
        {plural(undone.count, 'adhésion annulée', 'adhésions annulées')}.{' '}
        {undone.keptCount > 0 &&
          `${plural(undone.keptCount, 'adhésion conservée', 'adhésions conservées')} : un paiement, une modification ou une clôture a eu lieu depuis.`}
      </p>
    )

  return (
    <>
      <p>
        {plural(count, 'adhésion enregistrée', 'adhésions enregistrées')} pour {seasonName(season)}, avec{' '}
        {formatEuros(paidCents)} payés.
      </p>
      {missedLines.length > 0 && (
        <Banner kind="warning">
          Pas d'adhésion pour {missedLines.length > 1 ? 'les lignes' : 'la ligne'} {formatList(missedLines.map(String))}{' '}
          : le membre ou le forfait a changé depuis l'aperçu, ou l'exercice est clôturé. Importez à nouveau le fichier.
        </Banner>
      )}
      {count > 0 && !mayUndo && <p className="muted">En cas d'erreur, un administrateur peut les annuler d'ici.</p>}
      {count > 0 && mayUndo && (
        <div>
          <Button icon={Undo2} onClick={() => setAsking(true)}>
            Annuler ces adhésions
          </Button>
        </div>
      )}
      {isAsking && (
        <Confirm
          title={`Annuler ${plural(count, 'adhésion')} ?`}
          action="Annuler les adhésions"
          failure="Une erreur est survenue lors de l'annulation."
          onConfirm={() => undo({ params: { id } }).then(() => setAsking(false))}
          onClose={() => setAsking(false)}
        >
          <p>
            Leurs paiements sont annulés aussi. Les membres restent, ainsi que les adhésions modifiées depuis. Vous
            pourrez importer le fichier à nouveau.
          </p>
        </Confirm>
      )}
    </>
  )
}
