import { useQuery } from '@tanstack/react-query'
import { ArrowLeft } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { ADMIN_PATHS } from '#shared/platform/paths'
import type { MemberImport } from '#shared/season/imports/imports'
import { readOptions } from '../../../lib/queries'
import { LinkButton } from '../../../ui/button'
import { Page } from '../../../ui/page'
import { Loaded } from '../../../ui/states'
import { FilePicker } from './file-picker'
import { ImportStatus } from './import-status'
import { Preview } from './preview'
import './import-page.css'

const POLL_MS = { running: 700, stalled: 5000, done: false } as const

export function ImportPage(): ReactNode {
  const query = useQuery({
    ...readOptions('GET /api/imports/latest'),
    refetchInterval: ({ state }) => POLL_MS[state.data?.latest?.status ?? 'done'],
  })
  // The key tells apart a corrected file that is chosen again under the same name.
  const [chosen, setChosen] = useState<{ file: File; key: string }>()
  const [started, setStarted] = useState<MemberImport>()

  return (
    <Page
      title="Importer des membres"
      lead="Depuis un tableur, Poona ou HelloAsso. Rien n'est enregistré avant votre accord."
      actions={
        <LinkButton to={ADMIN_PATHS.users} icon={ArrowLeft} kind="quiet">
          Utilisateurs
        </LinkButton>
      }
    >
      <Loaded query={query} failure="Une erreur est survenue lors du chargement du dernier import.">
        {({ latest }) => {
          const current = started && started.id > (latest?.id ?? '') ? started : latest
          return (
            <>
              {current && (!chosen || current.status !== 'done') && <ImportStatus {...current} />}
              {current?.status !== 'running' && (
                <FilePicker file={chosen?.file} onChoose={(file) => setChosen({ file, key: crypto.randomUUID() })} />
              )}
              {chosen && (
                <Preview
                  key={chosen.key}
                  fileKey={chosen.key}
                  file={chosen.file}
                  onStarted={(job) => {
                    setStarted(job)
                    setChosen(undefined)
                  }}
                />
              )}
            </>
          )
        }}
      </Loaded>
    </Page>
  )
}
