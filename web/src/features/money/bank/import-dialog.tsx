import { Paperclip } from 'lucide-react'
import { useId, useState, type ReactNode } from 'react'
import type { Reconciliation, StatementPreview, StatementSource } from '#shared/money/bank/statements'
import { FILE_PURPOSES, maxBytes } from '#shared/platform/file-rules'
import { formatDate, plural } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'
import { api } from '../../../lib/api'
import { Problem } from '../../../lib/errors'
import { upload } from '../../../lib/files'
import { useAction, useWrite } from '../../../lib/queries'
import { Button } from '../../../ui/button'
import { Checkbox, Select } from '../../../ui/control'
import { Dialog } from '../../../ui/dialog'
import { Labelled } from '../../../ui/field'
import { Banner, ErrorBanner, Skeleton, toast } from '../../../ui/states'
import { ColumnChoice } from './column-choice'
import { Faults } from './faults'
import { Lookalikes, type OnAnswer } from './lookalikes'
import { Movement } from './movement'
import '../../../ui/file-field.css'

const SHOWN = 5
const { megabytes } = FILE_PURPOSES.sheet

function Preview({ preview, onAnswer }: { preview: StatementPreview; onAnswer: OnAnswer }): ReactNode {
  const { lines, balance, warning } = preview
  const fresh = lines.filter(({ isKnown }) => !isKnown)
  const known = lines.length - fresh.length
  const total = (sign: number): number => sum(lines.map(({ amountCents }) => Math.max(0, amountCents * sign)))
  const listed = fresh.filter(({ lookalike }) => !lookalike)
  return (
    <>
      <p role="status">
        <strong>
          {fresh.length === 0 ? 'Aucune nouvelle ligne' : plural(fresh.length, 'nouvelle ligne', 'nouvelles lignes')}
        </strong>
        {known > 0 && `, ${plural(known, 'déjà importée')}`}.
        {balance && ` Solde au ${formatDate(balance.date)} : ${formatEuros(balance.amountCents)}.`}
      </p>
      {warning && (
        <Banner kind="warning">
          <p>{warning} Vérifiez le compte choisi avant d'importer.</p>
        </Banner>
      )}
      <Faults of={preview} />
      <Lookalikes lines={lines} onAnswer={onAnswer} />
      <ul className="lined">
        {listed.slice(0, SHOWN).map((line, index) => (
          <li key={index}>
            <Movement {...line} />
          </li>
        ))}
        {listed.length > SHOWN && <li className="muted small">et {plural(listed.length - SHOWN, 'autre')}</li>}
      </ul>
      {lines.length > 1 && (
        <p className="muted small">
          Dans ce fichier : {formatEuros(total(1))} de crédits et {formatEuros(total(-1))} de débits.
        </p>
      )}
    </>
  )
}

interface ImportDialogProps {
  bank: Reconciliation
  /** Gets the period that shows the file's last line. */
  onImported: (periodId: string) => void
  onClose: () => void
}

export function ImportDialog({ bank: { accountId, accounts }, onImported, onClose }: ImportDialogProps): ReactNode {
  const id = useId()
  const write = useWrite('POST /api/bank/imports')
  const [filename, setFilename] = useState('')
  const [read, setRead] = useState<{ source: StatementSource; preview: StatementPreview }>()
  const [isChoosing, setChoosing] = useState(false)
  const [acceptsContradictions, setAccepting] = useState(false)

  async function look(source: StatementSource): Promise<void> {
    const preview = await api('POST /api/bank/imports/preview', { body: source })
    setRead({ source, preview })
    setAccepting(false)
    setChoosing(preview.table !== undefined && !preview.table.columns)
  }
  const reading = useAction(async (from: File | StatementSource) => {
    if (!(from instanceof File)) return look(from)
    setRead(undefined)
    setFilename(from.name)
    if (from.size === 0) throw new Problem('unreadable_file', 'Le fichier est vide.')
    if (from.size > maxBytes('sheet')) throw new Problem('file_too_large', `Le fichier dépasse ${megabytes} Mo.`)
    await look({ accountId, uploadId: await upload(from, 'sheet') })
  })
  const importing = useAction(async (source: StatementSource) => {
    const answers = read?.preview.lines.flatMap(({ lookalike, isKnown }, index) =>
      lookalike ? { index, lineId: lookalike.id, isKnown } : [],
    )
    const { added, periodId } = await write({ body: { ...source, filename, answers, acceptsContradictions } })
    toast(plural(added, 'ligne importée', 'lignes importées'))
    onImported(periodId)
    onClose()
  })

  const answer: OnAnswer = (indexes, isKnown) => {
    if (!read) return
    const answered = read.preview.lines.map((line, index) => (indexes.includes(index) ? { ...line, isKnown } : line))
    setRead({ ...read, preview: { ...read.preview, lines: answered } })
  }

  const { table, accountNumbers = [], lines = [], contradictions = [] } = read?.preview ?? {}
  const isSettled = !isChoosing && (accountNumbers.length < 2 || read?.source.accountNumber !== undefined)
  const hint = "CSV, XLSX, ODS ou OFX. Une ligne déjà importée n'est pas ajoutée deux fois."
  return (
    <Dialog
      title={`Importer un relevé : ${accounts.find((each) => each.id === accountId)?.name}`}
      wide
      onClose={onClose}
    >
      <Labelled label="Fichier de la banque" id={id} notes={<p className="muted small">{hint}</p>}>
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
      <ErrorBanner error={reading.error} failure="Une erreur est survenue lors de la lecture du relevé" />
      {read && accountNumbers.length > 1 && (
        <Labelled label="Ce fichier contient plusieurs comptes" id={`${id}-account`}>
          <Select
            id={`${id}-account`}
            placeholder="Choisir celui à importer"
            options={accountNumbers.map((number) => ({
              value: number,
              label: /\d/.test(number) ? `Compte n° ${number}` : number,
            }))}
            value={read.source.accountNumber ?? ''}
            onChange={(number) => void reading.run({ ...read.source, accountNumber: number || undefined })}
          />
        </Labelled>
      )}
      {read && table && isChoosing && (
        <>
          {!table.columns && (
            <Banner kind="info">Ce format n'est pas connu : indiquez ce que contient chaque colonne.</Banner>
          )}
          <ColumnChoice table={table} onChoose={(columns) => look({ ...read.source, columns })} />
        </>
      )}
      {read && isSettled && (
        <>
          <Preview preview={read.preview} onAnswer={answer} />
          {contradictions.length > 0 && (
            <Checkbox checked={acceptsContradictions} onChange={setAccepting}>
              <span>J'ai comparé ces lignes au relevé de la banque : les importer quand même</span>
            </Checkbox>
          )}
          <ErrorBanner
            error={importing.error}
            failure="L'import s'est interrompu. Relancez-le : aucune ligne ne sera doublée."
          />
          <div className="actions">
            {table && <Button onClick={() => setChoosing(true)}>Changer les colonnes</Button>}
            <Button
              kind="primary"
              disabled={lines.length === 0 || (contradictions.length > 0 && !acceptsContradictions)}
              pending={importing.pending}
              onClick={() => void importing.run(read.source)}
            >
              Importer
            </Button>
          </div>
        </>
      )}
    </Dialog>
  )
}
