import { useState, type ReactNode } from 'react'
import { formatDate, matches, plural } from '#shared/platform/format'
import { formatAmount, formatEuros, sum } from '#shared/platform/money'
import { useAction, useWrite } from '../../../lib/queries'
import { Button } from '../../../ui/button'
import { Checkbox, Control } from '../../../ui/control'
import { Dialog } from '../../../ui/dialog'
import { ErrorBanner, toast } from '../../../ui/states'
import type { LineDialogProps } from './bank'
import { Movement } from './movement'

const SHOWN = 30

function standingOf(count: number, missing: number): string {
  if (count === 0) return 'Cochez les chèques de cette remise.'
  const chosen = plural(count, 'chèque')
  if (missing === 0) return `${chosen} : le compte est bon.`
  return missing > 0
    ? `${chosen} : il restera ${formatEuros(missing)} à saisir ou à rapprocher.`
    : `${chosen} : ${formatEuros(0 - missing)} de trop.`
}

export function DepositDialog({ bank, line, onOther, onClose }: LineDialogProps & { onOther: () => void }): ReactNode {
  const deposit = useWrite('POST /api/bank/lines/{id}/deposit')
  const proposed = bank.lines.find(({ id }) => id === line.id)?.chequeIds ?? []
  const [search, setSearch] = useState('')
  const [ticked, setTicked] = useState(proposed)
  const cheques = (bank.cheques ?? []).toSorted(
    (a, b) => Number(proposed.includes(b.id)) - Number(proposed.includes(a.id)) || a.cashOn.localeCompare(b.cashOn),
  )
  const chosen = cheques.filter(({ id }) => ticked.includes(id))
  const { run, pending, error } = useAction(async () => {
    const { reference } = await deposit({ params: { id: line.id }, body: { chequeIds: chosen.map(({ id }) => id) } })
    toast(`Remise ${reference} créée et rapprochée`)
    onClose()
  })

  const found = cheques.filter(
    ({ id, drawer = '', number = '', description, amountCents }) =>
      ticked.includes(id) || matches(search, drawer, number, description, formatAmount(amountCents)),
  )
  const shown = found.filter(({ id }, index) => index < SHOWN || ticked.includes(id))
  const missing = line.leftCents - sum(chosen.map(({ amountCents }) => amountCents))

  return (
    <Dialog title="Remise de chèques" wide onClose={onClose}>
      <Movement {...line} amountCents={line.leftCents} />
      <p>Ces chèques sont déjà comptés en recette&nbsp;: il ne manque que leur bordereau.</p>
      <Control
        type="search"
        aria-label="Rechercher un chèque"
        placeholder="Rechercher un nom, un numéro"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {shown.length === 0 ? (
        <p className="muted">Aucun chèque en attente ne correspond.</p>
      ) : (
        <ul className="lined bank-scroll" aria-label="Chèques en attente">
          {shown.map(({ id, drawer, description, number, receivedOn, cashOn, amountCents }) => (
            <li key={id}>
              <Checkbox
                checked={ticked.includes(id)}
                onChange={(isOn) => setTicked(isOn ? [...ticked, id] : ticked.filter((each) => each !== id))}
              >
                <Movement
                  date={receivedOn}
                  label={drawer ?? description}
                  amountCents={amountCents}
                  note={[number && `n° ${number}`, cashOn > receivedOn && `à encaisser le ${formatDate(cashOn)}`]
                    .filter(Boolean)
                    .join(' · ')}
                />
              </Checkbox>
            </li>
          ))}
        </ul>
      )}
      {found.length > shown.length && <p className="muted small">Recherchez pour voir les autres.</p>}
      <p role="status">{standingOf(chosen.length, missing)}</p>
      <ErrorBanner error={error} failure="Une erreur est survenue lors de la création du bordereau" />
      <div className="actions">
        <Button onClick={onOther}>Aucun de ces chèques</Button>
        <Button
          kind="primary"
          disabled={chosen.length === 0 || missing < 0}
          pending={pending}
          onClick={() => void run()}
        >
          Créer le bordereau
        </Button>
      </div>
    </Dialog>
  )
}
