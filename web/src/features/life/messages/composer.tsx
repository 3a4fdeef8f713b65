import { FlaskConical, Send } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { useLocation, useNavigate } from 'react-router-dom'
import {
  paragraphsOf,
  type AnnouncementInput,
  type AudienceChoices,
  type Reach,
} from '#shared/life/messages/announcements'
import { plural } from '#shared/platform/format'
import { MAIL_TOPIC_LABELS } from '#shared/platform/mail-topics'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { api } from '../../../lib/api'
import { useMe } from '../../../lib/me'
import { useAction, useClub, useRead, useWrite } from '../../../lib/queries'
import { Button, LinkButton } from '../../../ui/button'
import { Confirm } from '../../../ui/dialog'
import { Form, Submit, useSchemaForm } from '../../../ui/form'
import { TextAreaField, TextField } from '../../../ui/inputs'
import { Page } from '../../../ui/page'
import { ErrorBanner, Loaded, Skeleton, toast } from '../../../ui/states'
import { AudienceFields } from './audience-fields'
import { draftSchema, newDraft } from './draft'
import { LiveReach } from './reach'

interface MailPreviewProps {
  subject: string
  text: string
  audience: { kind: string }
}

/** Laid out like the mail, whose own inline styles the site's policy would refuse. */
function MailPreview({ subject, text, audience }: MailPreviewProps): ReactNode {
  const { name } = useClub()
  return (
    <div className="stack tight">
      <p className="lines">
        <span className="muted">Objet : </span>
        {subject.trim() || '…'} – {name}
      </p>
      <div className="mail-preview">
        <p className="mail-preview-club">{name}</p>
        <div className="stack">
          {paragraphsOf(text).map((paragraph, index) => (
            <p key={index} className="lines">
              {paragraph}
            </p>
          ))}
          {!text.trim() && <p className="muted">Votre message apparaîtra ici.</p>}
          {audience.kind === 'event' && <p className="mail-preview-action">Voir l'événement</p>}
          <p className="mail-preview-footer small">Ne plus recevoir les emails « {MAIL_TOPIC_LABELS.announcements} »</p>
        </div>
      </div>
    </div>
  )
}

interface Ready {
  body: AnnouncementInput
  reach: Reach
}

function ConfirmSending({ body, reach, onClose }: Ready & { onClose: () => void }): ReactNode {
  const send = useWrite('POST /api/announcements')
  const navigate = useNavigate()
  return (
    <Confirm
      title="Envoyer cette annonce ?"
      kind="primary"
      action={`Envoyer à ${plural(reach.addresses, 'adresse')}`}
      failure="L'annonce n'a pas pu être envoyée."
      onClose={onClose}
      onConfirm={async () => {
        await send({ body })
        toast("L'envoi a commencé")
        await navigate(ADMIN_PATHS.announcements, { replace: true })
      }}
    >
      <p className="lines">
        <strong>{body.subject}</strong>
      </p>
      <p>Destinataires : {reach.audienceName}. Un email parti ne peut pas être rappelé.</p>
    </Confirm>
  )
}

function Editor({ choices }: { choices: AudienceChoices }): ReactNode {
  const model = (useLocation().state ?? undefined) as AnnouncementInput | undefined
  const form = useSchemaForm(draftSchema, newDraft(choices.season, model))
  const [audience, subject, text] = useWatch({ control: form.control, name: ['audience', 'subject', 'text'] })
  const [ready, setReady] = useState<Ready>()
  const email = useMe()?.email
  const sendTest = useWrite('POST /api/announcements/test')
  const trial = useAction(() =>
    form.handleSubmit(async (body) => {
      await sendTest({ body })
      toast(`Essai envoyé à ${email}`)
    })(),
  )

  async function review(body: AnnouncementInput): Promise<void> {
    const reach = await api('POST /api/announcements/preview', { body: { audience: body.audience } })
    if (reach.addresses > 0) return setReady({ body, reach })
    form.setError('audience.kind', { message: 'Aucune adresse ne recevrait cette annonce' }, { shouldFocus: true })
  }

  return (
    <div className="composer">
      <section className="card">
        <Form
          form={form}
          onSubmit={review}
          failure="Les destinataires n'ont pas pu être comptés."
          actions={
            <>
              <Button icon={FlaskConical} pending={trial.pending} onClick={() => void trial.run()}>
                M'envoyer un essai
              </Button>
              <Submit icon={Send}>Envoyer</Submit>
            </>
          }
        >
          <AudienceFields {...choices} />
          <LiveReach everyone={choices.everyone} />
          <TextField name="subject" label="Objet" />
          <TextAreaField
            name="text"
            label="Message"
            rows={10}
            placeholder="Bonjour à toutes et à tous,"
            hint="Une ligne vide sépare deux paragraphes. Une adresse web devient un lien."
          />
          <ErrorBanner error={trial.error} failure="L'essai n'a pas pu être envoyé." />
        </Form>
      </section>
      <section className="stack tight" aria-label="Aperçu">
        <h2>Aperçu</h2>
        <MailPreview audience={audience} subject={subject} text={text} />
      </section>
      {ready && <ConfirmSending {...ready} onClose={() => setReady(undefined)} />}
    </div>
  )
}

export function Composer(): ReactNode {
  const query = useRead('GET /api/announcements/audiences')
  return (
    <Page
      title="Nouvelle annonce"
      actions={<LinkButton to={ADMIN_PATHS.announcements}>Retour aux annonces</LinkButton>}
    >
      <Loaded
        query={query}
        failure="Le formulaire n'a pas pu être chargé."
        skeleton={<Skeleton count={1} height="30rem" />}
      >
        {(choices) => <Editor choices={choices} />}
      </Loaded>
    </Page>
  )
}
