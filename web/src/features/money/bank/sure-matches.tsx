import { CheckCheck } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Reconciliation } from '#shared/money/bank/statements'
import { plural } from '#shared/platform/format'
import { api } from '../../../lib/api'
import { Problem } from '../../../lib/errors'
import { useAction } from '../../../lib/queries'
import { queryClient } from '../../../lib/query-client'
import { Button } from '../../../ui/button'
import { Banner, ErrorBanner, toast } from '../../../ui/states'
import { proposedFor } from './bank'

/** Accepts the sure proposals that are on screen, one request each: a refused one holds back no other. */
export function SureMatches({ bank, lines }: { bank: Reconciliation; lines: Reconciliation['lines'] }): ReactNode {
  const shown = new Set(lines.map(({ id }) => id))
  const sure = bank.lines.filter(({ id, proposal }) => proposal?.isSure && shown.has(id))
  const [progress, setProgress] = useState('')
  const [refusals, setRefusals] = useState<string[]>([])

  const { run, pending, error } = useAction(async () => {
    const refused: string[] = []
    try {
      for (const [index, line] of sure.entries()) {
        setProgress(`${index + 1} sur ${sure.length}`)
        const body = { ids: proposedFor(bank, line)?.ids ?? [] }
        await api('PUT /api/bank/lines/{id}/match', { params: { id: line.id }, body }).catch((caught: unknown) => {
          if (!(caught instanceof Problem)) throw caught
          refused.push(`${line.label} : ${caught.message}`)
        })
      }
    } finally {
      setRefusals(refused)
      await queryClient.invalidateQueries()
    }
    if (refused.length < sure.length)
      toast(plural(sure.length - refused.length, 'ligne rapprochée', 'lignes rapprochées'))
  })

  return (
    <>
      {sure.length > 0 && (
        <div>
          <Button kind="primary" icon={CheckCheck} pending={pending} onClick={() => void run()}>
            {pending && `Rapprochement : ${progress}`}
            {!pending &&
              (sure.length > 1 ? `Accepter les ${sure.length} propositions sûres` : 'Accepter la proposition sûre')}
          </Button>
        </div>
      )}
      <ErrorBanner error={error} failure="Le rapprochement s'est interrompu. Ce qui est fait est conservé." />
      {refusals.length > 0 && (
        <Banner kind="error" onDismiss={() => setRefusals([])}>
          {refusals.map((text, index) => (
            <p key={index}>{text}</p>
          ))}
        </Banner>
      )}
    </>
  )
}
