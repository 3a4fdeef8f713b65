import { ArrowLeftRight, Banknote, CreditCard, Landmark, Pencil, Plus, ScrollText, Ticket } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Books } from '#shared/money/accounting/accounting'
import { isLocked } from '#shared/money/accounting/periods'
import { formatDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { Button, IconButton, LinkButton } from '../../../ui/button'
import { Badge } from '../../../ui/states'
import { AccountDialog, OpeningDialog } from './account-dialogs'
import { TransferDialog } from './transfer-dialog'

const ICONS = { bank: Landmark, cash: Banknote, cheques: ScrollText, vouchers: Ticket, online: CreditCard }

const ADVICE: Record<string, string> = {
  pastReceivables: "Quand l'argent arrive, faites un virement interne depuis ce compte : la recette est déjà comptée.",
  pastDebts: 'Quand vous payez, faites un virement interne vers ce compte : la dépense est déjà comptée.',
  pastAssets: 'Pour amortir, saisissez une dépense sur ce compte.',
}

export function Accounts({ books }: { books: Books }): ReactNode {
  const { period, accounts, summary } = books
  const [open, setOpen] = useState<{ dialog: 'account' | 'opening' | 'transfer'; id?: string }>()
  const close = (): void => setOpen(undefined)
  const balanceOf = (id: string): { openingCents: number; closingCents: number } =>
    summary.balances.find((each) => each.id === id) ?? { openingCents: 0, closingCents: 0 }
  const chosen = accounts.find(({ id }) => id === open?.id)

  return (
    <>
      {!isLocked(period) && (
        <div className="row">
          <Button icon={ArrowLeftRight} onClick={() => setOpen({ dialog: 'transfer' })}>
            Virement interne
          </Button>
          <Button icon={Plus} onClick={() => setOpen({ dialog: 'account' })}>
            Nouveau compte
          </Button>
        </div>
      )}
      <ul className="grid book-accounts" aria-label="Comptes">
        {accounts.map(({ id, name, kind, archived }) => {
          const Icon = ICONS[kind]
          return (
            <li key={id} className="card stack tight">
              <div className="book-title">
                <h2 className="with-icon">
                  <Icon aria-hidden />
                  {name}
                </h2>
                {archived && <Badge>Masqué</Badge>}
                {!isLocked(period) && (
                  <IconButton
                    icon={Pencil}
                    label={`Modifier ${name}`}
                    onClick={() => setOpen({ dialog: 'account', id })}
                  />
                )}
              </div>
              <p className="book-balance">{formatEuros(balanceOf(id).closingCents)}</p>
              <p className="muted small">
                {formatEuros(balanceOf(id).openingCents)} au {formatDate(period.startDate)}
              </p>
              <div className="row">
                {!isLocked(period) && (
                  <Button onClick={() => setOpen({ dialog: 'opening', id })}>Solde de départ</Button>
                )}
                <LinkButton kind="quiet" to={`${ADMIN_PATHS.accounting}?period=${period.id}&account=${id}`}>
                  Écritures
                </LinkButton>
                {kind === 'bank' && !archived && (
                  <LinkButton kind="quiet" to={ADMIN_PATHS.transfers} aria-label={`IBAN : ${name}`}>
                    IBAN
                  </LinkButton>
                )}
              </div>
            </li>
          )
        })}
        {summary.takenOver
          .filter(({ cents }) => cents !== 0)
          .map(({ id, name, cents }) => (
            <li key={id} className="card stack tight">
              <h2>{name}</h2>
              <p className="book-balance">{formatEuros(id === 'pastDebts' ? 0 - cents : cents)}</p>
              <p className="muted small">{ADVICE[id]}</p>
            </li>
          ))}
      </ul>
      {open?.dialog === 'transfer' && <TransferDialog books={books} onClose={close} />}
      {open?.dialog === 'account' && <AccountDialog account={chosen} onClose={close} />}
      {open?.dialog === 'opening' && chosen && (
        <OpeningDialog books={books} account={chosen} cents={balanceOf(chosen.id).openingCents} onClose={close} />
      )}
    </>
  )
}
