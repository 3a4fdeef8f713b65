import { Download, FileSpreadsheet } from 'lucide-react'
import type { ChangeEvent, ReactNode } from 'react'
import { FILE_PURPOSES } from '#shared/platform/file-rules'
import { CSV_TYPE, toCsv } from '#shared/platform/spreadsheet'
import { IMPORT_FIELD_NAMES, IMPORT_FIELDS } from '#shared/season/imports/import-fields'
import { download } from '../../../lib/files'
import { Button } from '../../../ui/button'

function downloadTemplate(): void {
  const fields = IMPORT_FIELD_NAMES.slice(0, IMPORT_FIELD_NAMES.indexOf('price'))
  const columns = fields.filter((field) => field !== 'fullName').map((field) => ({ label: IMPORT_FIELDS[field] }))
  download(new Blob([toCsv({ name: 'Membres', columns, rows: [] })], { type: CSV_TYPE }), 'modele-membres.csv')
}

export function FilePicker({ file, onChoose }: { file?: File; onChoose: (file: File) => void }): ReactNode {
  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const chosen = target.files?.[0]
    target.value = ''
    if (chosen) onChoose(chosen)
  }

  return (
    <div className="stack">
      <div className="empty stack tight import-drop" data-chosen={Boolean(file)}>
        <FileSpreadsheet aria-hidden />
        <strong className="lines">{file?.name ?? 'Choisir un fichier, ou le déposer ici'}</strong>
        <span className="muted small">
          {file ? 'Choisir un autre fichier' : "CSV, XLSX ou ODS, jusqu'à 20 000 lignes et 10 Mo"}
        </span>
        <input
          type="file"
          aria-label="Fichier des membres"
          accept={FILE_PURPOSES.sheet.types.join(',')}
          onChange={choose}
        />
      </div>
      {!file && (
        <div className="pair">
          <section className="card stack tight">
            <h2>Votre tableur</h2>
            <p>
              Une ligne par personne, avec au moins son nom et son prénom. Un membre déjà connu est mis à jour, et une
              cellule vide n'efface rien. Frères et sœurs peuvent partager un email.
            </p>
            <div>
              <Button icon={Download} onClick={downloadTemplate}>
                Télécharger un modèle
              </Button>
            </div>
          </section>
          <section className="card stack tight">
            <h2>Poona et HelloAsso</h2>
            <p>
              De Poona, importez d'abord l'export des adhérents, pour les membres, leurs contacts et leurs licences ;
              puis celui des compétiteurs, pour les classements. De HelloAsso, importez l'export des adhésions. Les
              forfaits et les sommes payées peuvent être repris en même temps.
            </p>
          </section>
        </div>
      )}
    </div>
  )
}
