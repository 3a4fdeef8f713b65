import { Paperclip } from 'lucide-react'
import { useId, useState, type ReactNode } from 'react'
import type { Period } from '#shared/money/accounting/accounting'
import type { FecAccount, FecInput, FecPreview } from '#shared/money/accounting/fec'
import { FILE_PURPOSES, maxBytes } from '#shared/platform/file-rules'
import { formatDate, plural } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { api } from '../../../lib/api'
import { Problem } from '../../../lib/errors'
import { upload } from '../../../lib/files'
import { useAction, useWrite } from '../../../lib/queries'
import { Button } from '../../../ui/button'
import { namedOptions, Select } from '../../../ui/control'
import { Dialog } from '../../../ui/dialog'
import { Labelled } from '../../../ui/field'
import { Banner, ErrorBanner, Skeleton } from '../../../ui/states'
import '../../../ui/file-field.css'

const GROUPS: [FecAccount['group'], string][] = [
  ['income', 'Recettes'],
  ['expense', 'Dépenses'],
  ['money', 'Trésorerie à la fin'],
  ['other', 'Reste du bilan'],
]

function shownAmount({ group, balanceCents }: FecAccount): string {
  if (group !== 'other' || balanceCents === 0) return formatEuros(group === 'income' ? 0 - balanceCents : balanceCents)
  return `${formatEuros(Math.abs(balanceCents))} ${balanceCents > 0 ? "à l'actif" : 'au passif'}`
}

interface MappingProps {
  preview: FecPreview
  onChoose: (number: string, targetId: string) => void
}

function Mapping({ preview: { accounts, choices }, onChoose }: MappingProps): ReactNode {
  const id = useId()
  return GROUPS.map(([group, title]) => {
    const own = accounts.filter((account) => account.group === group)
    if (own.length === 0) return null
    return (
      <section key={group} className="stack tight" aria-label={title}>
        <h3>{title}</h3>
        <ul className="lined">
          {own.map((account, index) => (
            <li key={account.number} className="fec-account">
              <div>
                <label htmlFor={`${id}-${group}-${index}`}>
                  {account.number} {account.name}
                </label>
                <p className="muted small">{shownAmount(account)}</p>
              </div>
              <Select
                id={`${id}-${group}-${index}`}
                options={namedOptions(choices[group])}
                value={account.targetId}
                onChange={(targetId) => onChoose(account.number, targetId)}
              />
            </li>
          ))}
        </ul>
      </section>
    )
  })
}

function Overview({ preview }: { preview: FecPreview }): ReactNode {
  const { period, entryCount, incomeCents, expenseCents, notes } = preview
  return (
    <>
      <p role="status">
        <strong>{plural(entryCount, 'écriture')}</strong> pour {period.id ? 'la période' : 'une nouvelle période,'}{' '}
        «&nbsp;
        {period.name}&nbsp;», du {formatDate(period.startDate)} au {formatDate(period.endDate)}. Recettes&nbsp;:{' '}
        {formatEuros(incomeCents)}. Dépenses&nbsp;: {formatEuros(expenseCents)}.{' '}
        <strong>Résultat&nbsp;: {formatEuros(incomeCents - expenseCents)}.</strong>
      </p>
      {notes.map((note) => (
        <Banner key={note} kind="info">
          {note}
        </Banner>
      ))}
      <p className="muted">Vérifiez où va chaque compte du fichier. Ces choix ne changent pas le résultat.</p>
    </>
  )
}

interface FecDialogProps {
  onStarted: (period: Period) => void
  onClose: () => void
}

export function FecDialog({ onStarted, onClose }: FecDialogProps): ReactNode {
  const id = useId()
  const start = useWrite('POST /api/accounting/fec')
  const [filename, setFilename] = useState('')
  const [read, setRead] = useState<{ source: Omit<FecInput, 'mapping'>; preview: FecPreview }>()

  const reading = useAction(async (file: File) => {
    setRead(undefined)
    setFilename(file.name)
    if (file.size === 0) throw new Problem('unreadable_file', 'Le fichier est vide.')
    if (file.size > maxBytes('sheet'))
      throw new Problem('file_too_large', `Le fichier dépasse ${FILE_PURPOSES.sheet.megabytes} Mo.`)
    const source = { filename: file.name, uploadId: await upload(file, 'sheet') }
    setRead({ source, preview: await api('POST /api/accounting/fec/preview', { body: source }) })
  })
  const importing = useAction(async ({ source, preview }: NonNullable<typeof read>) => {
    const mapping = preview.accounts.map(({ number, targetId }) => ({ number, targetId }))
    onStarted(await start({ body: { ...source, mapping } }))
  })
  function choose(number: string, targetId: string): void {
    if (!read) return
    const accounts = read.preview.accounts.map((each) => (each.number === number ? { ...each, targetId } : each))
    setRead({ ...read, preview: { ...read.preview, accounts } })
  }

  const hint =
    "Le FEC d'un exercice, exporté de votre ancien logiciel ou fourni par votre comptable. L'import peut être annulé tant que la période est ouverte."
  return (
    <Dialog title="Importer un FEC" wide onClose={onClose}>
      <Labelled label="Fichier des écritures comptables" id={id} notes={<p className="muted small">{hint}</p>}>
        <div className="file-field">
          <Paperclip aria-hidden />
          <span>{filename || 'Choisir un fichier'}</span>
          <input
            id={id}
            type="file"
            disabled={reading.pending}
            onChange={({ target }) => {
              if (target.files?.[0]) void reading.run(target.files[0])
              target.value = ''
            }}
          />
        </div>
      </Labelled>
      {reading.pending && <Skeleton count={1} />}
      <ErrorBanner error={reading.error} failure="Une erreur est survenue lors de la lecture du fichier" />
      {read && (
        <>
          <Overview preview={read.preview} />
          <Mapping preview={read.preview} onChoose={choose} />
          <ErrorBanner error={importing.error} failure="Une erreur est survenue lors de l'import" />
          <div className="actions">
            <Button onClick={onClose}>Annuler</Button>
            <Button kind="primary" pending={importing.pending} onClick={() => void importing.run(read)}>
              Importer
            </Button>
          </div>
        </>
      )}
    </Dialog>
  )
}
