import { Columns3 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { IMPORT_FIELDS, NAME_ORDERS, type ImportField } from '#shared/season/imports/import-fields'
import type { ImportChoices, ImportLayout, NameOrder } from '#shared/season/imports/imports'
import { Button } from '../../../ui/button'
import { toOptions } from '../../../ui/control'
import { Choice } from './choice'

const KINDS: Record<ImportLayout['kind'], string> = {
  list: 'Liste de membres',
  'poona-members': 'Export Poona des adhérents',
  'poona-competitors': 'Export Poona des compétiteurs',
  helloasso: 'Export HelloAsso des adhésions',
}
const SEPARATORS: Record<string, string> = { ';': 'points-virgules', ',': 'virgules', '\t': 'tabulations' }

function describe({ kind, format, encoding, separator = '', headerLine }: ImportLayout): string {
  const shape =
    format !== 'csv'
      ? `classeur ${format.toUpperCase()}`
      : `CSV en ${encoding}, séparé par des ${SEPARATORS[separator] ?? separator}`
  return `${KINDS[kind]} : ${shape}, ${headerLine ? `en-têtes à la ligne ${headerLine}` : 'sans en-têtes'}.`
}

interface LayoutEditorProps {
  layout: ImportLayout
  notes: string[]
  /** The file cannot be imported until something is corrected here. */
  isNeeded: boolean
  choices: ImportChoices
  onChange: (choices: ImportChoices) => void
}

export function LayoutEditor({ layout, notes, isNeeded, choices, onChange }: LayoutEditorProps): ReactNode {
  const [isOpen, setOpen] = useState(isNeeded)
  if (isNeeded && !isOpen) setOpen(true)
  const fields = choices.columns ?? layout.columns.map(({ field }) => field)
  const lines = layout.firstLines.map(({ line, text }) => ({ value: String(line), label: `${line} : ${text}` }))

  // A field moves to its new column.
  function assign(index: number, chosen: ImportField | null): void {
    onChange({
      ...choices,
      columns: fields.map((field, at) => (at === index ? chosen : field === chosen ? null : field)),
    })
  }

  return (
    <section className="card stack" aria-label="Lecture du fichier">
      <div className="row spread">
        <h2>Lecture du fichier</h2>
        {!isNeeded && (
          <Button icon={Columns3} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            Vérifier les colonnes
          </Button>
        )}
      </div>
      <ul className="lines">
        <li>{describe(layout)}</li>
        {notes.map((note) => (
          <li key={note} className="muted small">
            {note}
          </li>
        ))}
      </ul>
      {layout.tabs.length > 1 && (
        <Choice
          label="Onglet"
          options={layout.tabs.map((tab) => ({ value: tab, label: tab }))}
          value={choices.tab ?? layout.tab ?? ''}
          onChange={(tab) => onChange({ tab })}
        />
      )}
      {fields.includes('fullName') && (
        <Choice
          label="Ordre du nom et du prénom"
          hint={layout.columns[fields.indexOf('fullName')]?.samples.join(' · ')}
          options={[...(layout.nameOrder ? [] : [{ value: '', label: 'À choisir' }]), ...toOptions(NAME_ORDERS)]}
          value={choices.nameOrder ?? layout.nameOrder ?? ''}
          onChange={(order) => onChange({ ...choices, nameOrder: (order || undefined) as NameOrder | undefined })}
        />
      )}
      {isOpen && (
        <>
          <Choice
            label="Ligne des en-têtes"
            options={[{ value: '0', label: 'Aucune' }, ...lines]}
            value={String(choices.headerLine ?? layout.headerLine)}
            onChange={(line) => onChange({ tab: choices.tab, headerLine: Number(line) })}
          />
          <div className="grid import-columns">
            {layout.columns.map(
              ({ header, samples }, index) =>
                (header || samples.length > 0) && (
                  <Choice
                    key={index}
                    label={header ? `Colonne « ${header} »` : `Colonne ${index + 1}`}
                    hint={samples.join(' · ') || 'Vide'}
                    options={[{ value: '', label: 'Ne pas importer' }, ...toOptions(IMPORT_FIELDS)]}
                    value={fields[index] ?? ''}
                    onChange={(field) => assign(index, (field || null) as ImportField | null)}
                  />
                ),
            )}
          </div>
        </>
      )}
    </section>
  )
}
