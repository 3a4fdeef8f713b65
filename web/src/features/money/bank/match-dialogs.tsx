import { useState, type ReactNode } from 'react'
import { CANDIDATE_KINDS, type Candidate } from '#shared/money/bank/statements'
import { DUE_TYPES } from '#shared/money/dues/dues-rules'
import { matches } from '#shared/platform/format'
import { formatAmount, formatEuros, sum } from '#shared/platform/money'
import { useAction, useWrite } from '../../../lib/queries'
import { Button } from '../../../ui/button'
import { Checkbox, Control } from '../../../ui/control'
import { Confirm, Dialog } from '../../../ui/dialog'
import { ErrorBanner, toast } from '../../../ui/states'
import { proposedFor, type LineDialogProps } from './bank'
import { Movement } from './movement'

const SHOWN = 30

export function MatchDialog({ bank, line, onClose }: LineDialogProps): ReactNode {
  const match = useWrite('PUT /api/bank/lines/{id}/match')
  const [search, setSearch] = useState('')
  const [chosen, setChosen] = useState(() => [proposedFor(bank, line) ?? []].flat())
  const missing = line.leftCents - sum(chosen.map(({ amountCents }) => amountCents))
  const owed = sum(chosen.flatMap(({ kind, amountCents }) => (kind in DUE_TYPES ? amountCents : [])))
  const isPartial = missing < 0 && -missing < owed
  const { run, pending, error } = useAction(async () => {
    await match({ params: { id: line.id }, body: { ids: chosen.flatMap(({ ids }) => ids), isPartial } })
    toast('Ligne rapprochée')
    onClose()
  })

  const isChosen = ({ id }: Candidate): boolean => chosen.some((each) => each.id === id)
  // A batch and one of its claims exclude each other.
  const toggle = (candidate: Candidate): void => {
    const others = chosen.filter(({ ids }) => !ids.some((id) => candidate.ids.includes(id)))
    setChosen(isChosen(candidate) ? others : [...others, candidate])
  }
  const likeness = ({ amountCents }: Candidate): number =>
    Number(amountCents === line.leftCents) + Number(amountCents * line.leftCents > 0)
  const distance = ({ date }: Candidate): number => Math.abs(Date.parse(date) - Date.parse(line.date))
  const found = bank.candidates
    .filter((each) => isChosen(each) || matches(search, each.label, formatAmount(each.amountCents)))
    .toSorted((a, b) => likeness(b) - likeness(a) || distance(a) - distance(b))
  const shown = found.filter((each, index) => index < SHOWN || isChosen(each))

  return (
    <Dialog title="Rapprocher la ligne" wide onClose={onClose}>
      <Movement {...line} amountCents={line.leftCents} />
      <Control
        type="search"
        aria-label="Rechercher une écriture, une facture ou un montant"
        placeholder="Rechercher un nom, un montant"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {shown.length === 0 ? (
        <p className="muted">Aucune écriture, somme due ou note de frais en attente ne correspond.</p>
      ) : (
        <ul className="lined bank-scroll" aria-label="En attente de la banque">
          {shown.map((candidate) => (
            <li key={candidate.id}>
              <Checkbox checked={isChosen(candidate)} onChange={() => toggle(candidate)}>
                <Movement {...candidate} note={CANDIDATE_KINDS[candidate.kind]} />
              </Checkbox>
            </li>
          ))}
        </ul>
      )}
      {found.length > shown.length && <p className="muted small">Recherchez pour voir les autres.</p>}
      <p role="status">
        {missing === 0 && 'Le compte est bon. Une somme due cochée sera notée payée, et une note de frais remboursée.'}
        {isPartial && `Paiement partiel : il restera ${formatEuros(-missing)} à payer.`}
        {missing !== 0 && !isPartial && `Reste à trouver : ${formatEuros(missing)}`}
      </p>
      <ErrorBanner error={error} failure="Une erreur est survenue lors du rapprochement" />
      <div className="actions">
        <Button onClick={onClose}>Annuler</Button>
        <Button
          kind="primary"
          disabled={(missing !== 0 && !isPartial) || chosen.length === 0}
          pending={pending}
          onClick={() => void run()}
        >
          Rapprocher
        </Button>
      </div>
    </Dialog>
  )
}

export function UnmatchDialog({ line, onClose }: LineDialogProps): ReactNode {
  const unmatch = useWrite('DELETE /api/bank/lines/{id}/match')
  return (
    <Confirm
      title="Annuler le rapprochement"
      action="Défaire"
      failure="Une erreur est survenue lors de l'annulation du rapprochement"
      onClose={onClose}
      onConfirm={async () => {
        await unmatch({ params: { id: line.id } })
        toast('Rapprochement annulé')
        onClose()
      }}
    >
      <Movement {...line} />
      <p>
        Si la période est ouverte, l'écriture saisie depuis cette ligne est supprimée, à moins d'avoir été corrigée, et
        la somme due ou la note de frais qu'elle a réglée redevient à payer. Un bordereau fait depuis cette ligne est
        annulé, sauf si un de ses chèques a été rejeté. Les notes d'un fichier de virements restent remboursées, et les
        autres écritures ne changent pas.
      </p>
    </Confirm>
  )
}
