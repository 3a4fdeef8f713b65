import { useState, type ReactNode } from 'react'
import { useAction } from '../../lib/queries'
import { Dialog } from '../dialog'
import { Banner, ErrorBanner } from '../states'
import { MemberSearch } from './member-search'

interface SeatingDialogProps {
  title: string
  /** Said when the next person would have to wait. */
  notice: string | false
  listed: { memberId: string }[]
  /** What is said of someone who got a place. */
  seated: string
  onSeat: (memberId: string) => Promise<{ status: string }>
  onClose: () => void
}

/** Stays open, since staff add several people in a row. */
export function SeatingDialog({ title, notice, listed, seated, onSeat, onClose }: SeatingDialogProps): ReactNode {
  const [done, setDone] = useState<string>()
  const { run, pending, error } = useAction(async (memberId: string, name: string) => {
    setDone(undefined)
    const { status } = await onSeat(memberId)
    setDone(`${name} : ${status === 'confirmed' ? seated : "en liste d'attente"}.`)
  })
  return (
    <Dialog title={title} onClose={onClose}>
      {notice && <p className="muted">{notice} : la personne choisie ira en liste d'attente.</p>}
      <MemberSearch
        action="Inscrire"
        except={listed.map(({ memberId }) => memberId)}
        disabled={pending}
        onChoose={({ id, name }) => void run(id, name)}
      >
        {done && <Banner kind="success">{done}</Banner>}
        <ErrorBanner error={error} failure="Une erreur est survenue lors de l'inscription" />
      </MemberSearch>
    </Dialog>
  )
}
