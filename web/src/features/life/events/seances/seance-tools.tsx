import { CalendarPlus, CalendarX2, TreePalm } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { Button, LinkButton } from '../../../../ui/button'
import { GenerateDialog } from './generate-dialog'
import { RemoveSeances } from './remove-seances'

export function GenerateButton(): ReactNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button icon={CalendarPlus} onClick={() => setOpen(true)}>
        Générer séances
      </Button>
      {isOpen && <GenerateDialog onClose={() => setOpen(false)} />}
    </>
  )
}

export function HolidaysLink(): ReactNode {
  return (
    <LinkButton icon={TreePalm} to={ADMIN_PATHS.holidays}>
      Vacances et fermetures
    </LinkButton>
  )
}

/** What is needed once a season at most. */
export function SeanceTools(): ReactNode {
  const [removing, setRemoving] = useState(false)
  return (
    <div className="row">
      <Button kind="quiet" icon={CalendarX2} onClick={() => setRemoving(true)}>
        Supprimer des séances générées
      </Button>
      {removing && <RemoveSeances onClose={() => setRemoving(false)} />}
    </div>
  )
}
