import { Inbox } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { refusal, type ListedErasure } from '#shared/office/privacy/privacy'
import { formatDate } from '#shared/platform/format'
import { useRead, useWrite } from '../../../lib/queries'
import { Button } from '../../../ui/button'
import { Confirm, Dialog } from '../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../ui/form'
import { TextAreaField } from '../../../ui/inputs'
import { useDebtQuestion } from '../../../ui/money/debt-question'
import { MemberLink } from '../../../ui/people/member-link'
import { Banner, Empty, Loaded, toast } from '../../../ui/states'
import { WhatStays } from './what-stays'

interface AnswerProps {
  request: ListedErasure
  onClose: () => void
}

function Warnings({ warnings }: ListedErasure): ReactNode {
  if (warnings.length === 0) return null
  return (
    <Banner kind="warning">
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
    </Banner>
  )
}

function Grant({ request, onClose }: AnswerProps): ReactNode {
  const grant = useWrite('POST /api/members/{id}/erasure-request/grant')
  const { question, attempt } = useDebtQuestion()

  async function confirm(): Promise<void> {
    if (!(await attempt((debt) => grant({ params: { id: request.memberId }, query: { debt } })))) return
    toast('Données effacées')
    onClose()
  }
  return (
    <Confirm
      title={`Effacer ${request.name} ?`}
      action="Effacer"
      failure="L'effacement a échoué."
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>Son profil, son compte et ses données seront effacés pour toujours. {request.askedBy} recevra un email.</p>
      <Warnings {...request} />
      <WhatStays />
      {question}
    </Confirm>
  )
}

function Decline({ request, onClose }: AnswerProps): ReactNode {
  const decline = useWrite('POST /api/members/{id}/erasure-request/decline')
  const form = useSchemaForm(refusal, { reason: '' })
  async function submit(body: { reason: string }): Promise<void> {
    await decline({ params: { id: request.memberId }, body })
    toast('Demande refusée')
    onClose()
  }
  return (
    <Dialog title={`Refuser l'effacement de ${request.name}`} onClose={onClose}>
      <Form
        form={form}
        onSubmit={submit}
        failure="Le refus n'a pas pu être enregistré."
        actions={<DialogActions onCancel={onClose}>Refuser</DialogActions>}
      >
        <TextAreaField name="reason" label="Motif" hint={`Envoyé par email à ${request.askedBy}.`} />
      </Form>
    </Dialog>
  )
}

export function Requests(): ReactNode {
  const query = useRead('GET /api/erasure-requests')
  const [open, setOpen] = useState<{ Answer: typeof Grant; request: ListedErasure }>()
  return (
    <section className="stack">
      <h2>Demandes d'effacement</h2>
      <Loaded query={query} failure="Les demandes n'ont pas pu être chargées.">
        {({ items }) =>
          items.length === 0 ? (
            <Empty icon={Inbox} title="Aucune demande en attente">
              Un membre fait sa demande depuis ses paramètres. Vous êtes alors prévenu par email.
            </Empty>
          ) : (
            <ul className="stack">
              {items.map((request) => (
                <li key={request.memberId} className="card stack tight">
                  <h3>
                    <MemberLink id={request.memberId}>{request.name}</MemberLink>
                  </h3>
                  <p className="muted">
                    Demandé le {formatDate(request.askedAt)} par {request.askedBy}. Le club a un mois pour répondre.
                  </p>
                  <Warnings {...request} />
                  <div className="row">
                    <Button
                      kind="danger"
                      aria-label={`Effacer ${request.name}`}
                      onClick={() => setOpen({ Answer: Grant, request })}
                    >
                      Effacer
                    </Button>
                    <Button
                      aria-label={`Refuser pour ${request.name}`}
                      onClick={() => setOpen({ Answer: Decline, request })}
                    >
                      Refuser
                    </Button>
                  </div>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {open && <open.Answer request={open.request} onClose={() => setOpen(undefined)} />}
    </section>
  )
}
